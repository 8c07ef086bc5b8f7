"""Nothing that matters is covered, cut off or out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.acting import STILL, button
from tests.support import CENTURY

SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 768}}
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}

_COVERED = """() => {
  const toast = document.getElementById("toast").getBoundingClientRect();
  return [...document.querySelectorAll(".tabs a, h1, h2, .primary")].filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < toast.right && toast.left < right && top < toast.bottom && toast.top < bottom;
  }).map((element) => element.textContent);
}"""


@pytest.mark.parametrize("size", [SMALL_LAPTOP, SMALL_PHONE])
def test_a_toast_covers_no_tab_or_heading(server, host, size):
    slug = server.create({"timescape": CENTURY, "travellers": [{"name": "Ada"}]})
    server.do(slug, "jump", who="Ada", to="1930")
    page = host(slug, "log", **size)
    button(page, "Undo").click()
    expect(button(page, "Redo")).to_be_enabled()
    expect(page.locator("#toast")).to_contain_text("Undid")
    assert page.evaluate(_COVERED) == []


def test_each_of_three_travellers_on_one_date_can_be_dragged(server, host):
    names = ["Ada", "Bo", "Cy"]
    slug = server.create({"timescape": CENTURY, "travellers": [{"name": it} for it in names]})
    page = host(slug, **SMALL_LAPTOP, **STILL)
    for name in names:
        page.locator(f".mark[data-who={name}] .target").hover(timeout=5000)
        page.mouse.down()
        page.mouse.move(400, 200, steps=3)
        page.mouse.up()
        expect(page.locator("#dialog-title")).to_have_text(f"Jump: {name}")
        page.keyboard.press("Escape")


def test_the_table_screen_turns_the_pages_of_a_long_reveal(server, host):
    slug = server.create({"timescape": CENTURY})
    lines = [f"Line {number} of the letter." for number in range(1, 41)]
    server.do(slug, "reveal", text="\n\n".join(lines), everybody=True)
    page = host(**SMALL_LAPTOP, **STILL, spent=True)  # The clock stays with the profile.
    page.clock.install()
    page.goto(f"{server.url}/as-table/{slug}/television")
    expect(page.get_by_text(lines[0], exact=True)).to_be_in_viewport(ratio=1)
    turning = page.locator("#page-number")
    expect(turning).to_contain_text("Page 1 of")
    for _ in range(int(turning.inner_text().split()[-1]) - 1):
        page.clock.fast_forward(60_000)
    expect(page.get_by_text(lines[-1], exact=True)).to_be_in_viewport(ratio=1)
