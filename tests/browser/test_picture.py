from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.conftest import PHONE
from tests.earth import to_day
from tests.support import CENTURY

NAMES = ["Ada", "WWW MMM @@@", "Иван Шишкин", "時間旅行者", "O’Neil & <b>", "illi 0123"]
NOTE_MOTION = """() => {
  const animate = Element.prototype.animate;
  window.moved = [];
  Element.prototype.animate = function (...how) {
    moved.push(this.dataset.wave, ...this.classList);
    return animate.apply(this, how);
  };
}"""
LABELS = """() => [...document.querySelectorAll(".drawing text")].map((text) => {
  const { left, right, top, bottom } = text.getBoundingClientRect();
  return [left, top + 1.5, right, bottom - 1.5, text.textContent];
})"""


@pytest.fixture
def chase(server):
    """A wave of strength 5 that overruns another tonight, and then reaches Ada."""
    events = [{"id": "moon", "date": "1969-07-20", "title": "Moon landing"}]
    ada = {"name": "Ada", "at": "1946-03-01", "range_years": 30}
    slug = server.create({"timescape": CENTURY, "travellers": [ada], "events": events})
    server.do(slug, "add_wave", date="1942-01-01", name="the flood", strength=5)
    for date in ("1944-03-01", "1990-01-01", "1990-01-03"):
        server.do(slug, "add_wave", date=date)
    return slug


def drawn(page):
    """Wait for the picture to catch up, and return the days at its edges."""
    drawing = page.locator(".picture-stage:not([aria-busy]) .drawing")
    return drawing.evaluate("it => [Number(it.dataset.start), Number(it.dataset.end)]")


def middle(page, selector):
    box = page.locator(selector).evaluate("it => it.getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_zoom_pan_and_select_by_pointer(host, chase):
    page = host(chase, "timescape")
    whole, moon = drawn(page), middle(page, "[data-event=moon] .gem")
    page.mouse.move(*moon)
    expect(page.locator(".picture-caption")).to_have_text("20 Jul 1969: Moon landing")
    for _ in range(4):
        page.mouse.wheel(0, -900)
    expect(page.locator(".date").first).to_contain_text("Jul 1969")
    start, end = drawn(page)
    assert start < to_day(1969, 7, 20) < end < start + 10
    page.mouse.down()
    page.mouse.move(moon[0] - 200, moon[1], steps=3)
    page.mouse.up()
    assert drawn(page)[0] - start == pytest.approx((end - start) * 200 / 965, rel=0.05)

    page.get_by_role("button", name="Fit").click()
    assert drawn(page) == whole
    page.get_by_text("2 waves", exact=True).click()
    page.locator("[data-wave=w5] .crest").click()
    expect(page.get_by_role("dialog").get_by_label("Date")).to_have_value("3 Jan 1990")


def test_drag_a_traveller_to_preview_and_make_a_jump(server, host, chase):
    page = host(chase, "timescape")
    drawn(page)
    (x, y), moon = middle(page, "[data-who=Ada] .flag"), middle(page, "[data-event=moon] .gem")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 500, y, steps=3)
    expect(page.locator(".picture-preview")).to_contain_text("Pick a nearer date")
    page.mouse.move(moon[0] + 2, y)
    expect(page.locator(".picture-preview")).to_contain_text("Ada to 20 Jul 1969")
    page.mouse.up()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("(was tomorrow)")
    expect(dialog.locator("[data-to]")).to_have_attribute("data-to", "20 Jul 1969")
    dialog.locator("[name=to]").fill("1999")
    expect(dialog.locator(".refused[data-to]")).to_have_attribute("data-to", "1 Jan 1999")
    dialog.locator("[name=to]").fill("20 Jul 1969")
    dialog.get_by_role("button", name="Jump", exact=True).click()
    expect(page.locator("#picture [data-who=Ada] title")).to_contain_text("20 Jul 1969")
    assert server.ask(chase, "state")["timescape"]["travellers"][0]["date"] == "1969-07-20"


def test_the_night_is_replayed_and_the_keyboard_reaches_everything(host, chase):
    page = host(chase, "timescape")
    whole = drawn(page)
    expect(page.locator(".warning")).to_have_text("reached tomorrow")
    page.evaluate(NOTE_MOTION)
    page.keyboard.press("n")
    page.wait_for_selector(".burst.fresh")
    expect(page.locator(".warning")).to_have_text("reached last night")
    assert {"w2", "fallen"} <= set(page.evaluate("moved"))

    page.locator(".picture-stage").focus()
    page.keyboard.press("+")
    page.keyboard.press("ArrowLeft")
    start, end = drawn(page)
    assert end - start == pytest.approx((whole[1] - whole[0]) / 2, rel=0.01)
    assert start < to_day(1946) < end
    page.keyboard.press("ArrowUp")
    expect(page.locator(".picture-caption")).to_have_text("Meta day 0, as it ended.")
    page.keyboard.press("Enter")
    expect(page.locator("[data-wave=w2] title")).to_contain_text("1 Jan 1942")
    assert drawn(page) == pytest.approx([start, end])

    page.get_by_text("View", exact=True).click()
    page.get_by_role("button", name="Show it as tables").click()
    expect(page.get_by_role("row", name="The flood")).to_have_count(2)
    assert_accessible(page, "#picture")
    page.get_by_text("View", exact=True).click()
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save as an SVG file").click()
    assert "meta day 0" in saving.value.path().read_text(encoding="utf-8")


def test_a_phone_pinches_and_its_labels_stay_apart_in_real_fonts(server, host, chase):
    for i, name in enumerate(NAMES):
        server.do(chase, "add_traveller", name=f"{name}.", at=str(1950 + 9 * i))
        server.do(chase, "add_event", date=str(1951 + 7 * i), title=name)
    page = host(chase, "timescape", **PHONE)
    whole, (x, y) = drawn(page), middle(page, ".picture-stage")
    touch = page.context.new_cdp_session(page)
    for apart, kind in ((30, "touchStart"), (45, "touchMove"), (60, "touchMove")):
        fingers = [{"x": x + side * apart, "y": y + 120} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    start, end = drawn(page)
    assert end - start == pytest.approx((whole[1] - whole[0]) / 2, rel=0.1)
    labels = page.evaluate(LABELS)
    assert len(labels) > 12
    for a, b in combinations(labels, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)
