"""What a new table sees first of the examples, on a small laptop and a small phone."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example
from tests.browser.dreaming import button, make_dreamer

SMALL = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}


def test_a_new_dreamer_sees_their_name_and_sheet(server, phone):
    page = phone(server.create(load_example("sallow")), "Ana", **SMALL)
    make_dreamer(page)
    expect(page.get_by_label("Dream a new dream")).to_be_visible()
    expect(page.get_by_role("heading", name="Ana", exact=True)).to_be_in_viewport()
    expect(page.locator(".sheet")).to_be_in_viewport(ratio=1)


def test_the_partys_buttons_are_in_sight_and_the_handouts_line_up(server, host):
    page = host(server.create(load_example("orrel")), viewport={"width": 1366, "height": 768})
    expect(button(page.get_by_role("region", name="Gleaners"), "Deed…")).to_be_in_viewport(ratio=1)
    page.locator("header summary", has_text="More").click()
    button(page, "Handouts and drafts").click()
    reveals = button(page.locator("#dialog"), "Reveal…")
    expect(reveals).to_have_count(6)
    assert len({round(each.bounding_box()["x"]) for each in reveals.all()}) == 1
