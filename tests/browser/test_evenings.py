"""Ending an evening, copying on plain HTTP, and the budget of the GM's screen."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example
from tests.browser.acting import button, submit

# Whatever can be pressed or typed in, without scrolling or opening anything. The picture's marks
# are left out.
CONTROLS_IN_VIEW = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((it) => !it.closest("svg") && it.checkVisibility())
  .filter((it) => {
    const { top, bottom, width } = it.getBoundingClientRect();
    return width > 1 && bottom > 0 && top < innerHeight;
  })
  .map((it) => (it.ariaLabel || it.textContent || it.type).trim())"""
CONTROLS_OF_FIRST_RELEASE = 39


def test_an_evening_ends_on_previously_and_a_phone_copies_its_own(server, host, phone):
    slug = server.create(load_example("orrel"))
    gm, pat = host(slug), phone(slug, "Pat")
    gm.keyboard.press("j")
    submit(gm, "Keep the note", text="Dob owes them a pie")
    server.do(slug, "reveal", text="The bell is cracked.", everybody=True)
    gm.get_by_text("More", exact=True).click()
    button(gm, "End the evening…").click()
    button(gm, "End the evening").click()
    expect(gm.get_by_text("a backup is made")).to_be_visible()
    expect(gm.get_by_role("listitem").filter(has_text="Dob owes them a pie")).to_be_visible()

    pat.get_by_role("link", name="Previously…").click()
    button(pat, "Copy as text").click()
    expect(pat.locator("#toast")).to_have_text("Copied.")
    pat.get_by_role("link", name="Your notes").click()
    pat.get_by_label("A new note").press("ControlOrMeta+v")
    button(pat, "Keep the note").click()
    expect(pat.locator("#note-1")).to_contain_text("The bell is cracked.")
    expect(pat.locator("#note-1")).not_to_contain_text("Dob")


def test_the_gms_screen_keeps_within_its_budget(server, host):
    page = host(server.create(load_example("chase")), viewport={"width": 1366, "height": 768})
    controls = page.evaluate(CONTROLS_IN_VIEW)
    assert "Next day" in controls
    assert len(controls) < CONTROLS_OF_FIRST_RELEASE, controls
