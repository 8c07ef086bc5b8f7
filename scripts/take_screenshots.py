"""Make the README's pictures from the real product: `python -m scripts.take_screenshots`.

Both show an example, played until a wave has taken a life. Name a folder to save them there.
"""

import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario_file import load_example
from metanow.dice import RandomDice
from tests.serving import Server, launch_chromium
from tests.support import Table

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def dream(table: Table, who: str, text: str, **fields: str) -> None:
    table.do("dream", who=who, attribute="foresight", text=text, **fields)
    table.do("table_agrees")
    table.do("roll", who=who, dice=[2])


def journey(table: Table, to: str) -> None:
    table.do("journey", who="Ana", to=to)
    table.do("table_agrees", coming=["Bo"])
    table.do("go", who="Ana")


def answer_questions(table: Table) -> None:
    """With no wedding, Wren is not born. The GM lets all else hold."""
    notice = "The girl who was laughing beside you is gone. Nobody has ever heard of Wren."
    while asked := [it for it in table.ask("questions")["questions"] if it["state"] == "open"]:
        lost = {"answer": "breaks", "text": None, "notice": notice}
        answer = lost if asked[0]["event"] == "wren" else {"answer": "holds"}
        table.do("answer", id=asked[0]["id"], **answer)


def play_sallow(table: Table) -> None:
    """Ana dreams a wedding away, and waits with Bo in 1984 until the change breaks over them."""
    for name in ("Ana", "Bo"):
        table.do("add_dreamer", name=name, foresight=4, selfhood=3, empathy=3)
    table.do("set_bond", who="Bo", tie="Wren", why="I taught her to swim.")
    table.do("begin_story")
    journey(table, "June 1965")
    dream(table, "Ana", "Davy misses his own wedding, and Rosa goes home.", rewrites="wedding")
    table.do("attempt", who="Ana", count=3)
    table.do("next_day")
    journey(table, "July 1984")
    for _ in range(2):
        table.do("next_day")
        answer_questions(table)
    table.do("reveal_bond", who="Bo")
    table.do("reveal", what="read_aloud", of="Bo", to=["Bo"])


def opened(browser: Browser, address: str, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        color_scheme="dark",
        reduced_motion="reduce",
    )
    page.goto(address)
    return page


def draw_only(page: Page, name: str) -> None:
    """Choose one lifeline, as the GM does."""
    page.locator("summary", has_text="View").click()
    page.get_by_role("button", name="Lifelines…").click()
    page.get_by_role("checkbox", name=name).wait_for()
    for tick in page.locator("#lifelines [data-picked] input").all()[::-1]:
        tick.uncheck()
    page.get_by_role("checkbox", name=name).check()
    page.get_by_role("button", name="Draw them").click()
    expect(page.locator(".lifeline .person")).to_have_text([name])


def take(browser: Browser, server: Server, folder: Path) -> None:
    slug = server.create(load_example("sallow") | {"gm": True})
    path = server.data / "campaigns" / f"{slug}.metanow"
    with OpenCampaign(path, RandomDice(random.Random(3))) as campaign:
        play_sallow(Table(campaign))

    host = opened(browser, server.link, 1280, 740)
    host.goto(f"{server.url}/table/{slug}/timescape")
    host.wait_for_selector(".picture-stage:not([aria-busy]) .drawing")
    draw_only(host, "Wren")
    expect(host.locator(".drawing")).to_contain_text("never born")
    expect(host.get_by_text("Nobody has ever heard of Wren").first).to_be_in_viewport()
    host.mouse.move(0, 0)
    host.screenshot(path=folder / "gm-screen.png")

    phone = opened(browser, server.invite(slug), 390, 696)
    phone.get_by_role("button", name="Bo", exact=True).click()
    host.goto(f"{server.url}/table/{slug}/play")
    host.get_by_role("button", name="Yes, let them in").click()
    phone.wait_for_selector("body[data-connected=true]")
    expect(phone.get_by_text("I taught her to swim").last).to_be_in_viewport()
    phone.screenshot(path=folder / "phone.png")


if __name__ == "__main__":
    images = Path(sys.argv[1]) if sys.argv[1:] else IMAGES
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as data,
        sync_playwright() as playwright,
        Server(Path(data)) as server,
    ):
        take(launch_chromium(playwright), server, images)
