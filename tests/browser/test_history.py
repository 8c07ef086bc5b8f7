from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example, read_scenario
from tests.browser.acting import button, jump, on_day, submit, type_dice
from tests.support import CENTURY, load_case, trimmed

TITLES = {"flood": "The flood", "tomas": "Tomas drowns"}


def card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def question(page, title):
    return page.get_by_role("article", name=f"Question: {title}")


def deed(page, line):
    button(card(page, line["who"]), "Deed…").click()
    if "rewrites" in line:
        page.locator(f"#dialog [name=rewrites][value={line['rewrites']}]").check()
    submit(page, "Do it", text=line["text"], attempts=line["attempts"])


def answer(page, line):
    button(question(page, TITLES[line["event"]]), f"{line['answer'].title()}…").click()
    if line["text"]:
        submit(page, f"It {line['answer']}", text=line["text"])
    else:
        submit(page, "It did not happen")


def expect_questions(page, questions):
    panel = page.locator("#to-decide")
    for state, selector in (("open", ".question"), ("waiting", ".waiting")):
        expect(panel.locator(selector)).to_have_count(sum(it["state"] == state for it in questions))


def expect_world(page, date, events):
    """The page also lists what did not happen there."""
    world = page.context.new_page()
    world.goto(page.url.replace("timescape", f"world?date={date}"))
    happened = world.locator(".event-row:not(:has(.never))")
    expect(happened).to_have_count(len(events))
    expect(happened).to_contain_text([it["text"] for it in events])
    world.close()


def test_the_sea_wall_is_played_through_the_page(server, host):
    case = load_case("history-sea-wall")
    slug = server.create(read_scenario(case["scenario"]))
    page, day = host(slug, "timescape"), 0
    page.get_by_label("My dice").check()
    for step in case["steps"]:
        line, expected = step["send"], step["expect"]
        match line.get("do") or line["ask"]:
            case "deed":
                deed(page, line)
            case "jump":
                jump(page, line, allowed=True)
            case "next_day":
                type_dice(page, line["dice"])
                on_day(page, day := day + 1)
            case "answer" if not expected["ok"]:
                expect(page.locator(".waiting")).to_contain_text("waits for “The flood”")
                expect(question(page, TITLES[line["event"]])).to_have_count(0)
            case "answer":
                answer(page, line)
            case "undo":
                button(page, "Undo").click()
            case "world":
                expect_world(page, line["date"], expected["events"])
            case "state":
                expect_questions(page, expected["questions"])
                assert trimmed(server.ask(slug, "state"), expected) == expected
    breaks = page.locator("#wave-breaks")
    expect(breaks).to_contain_text("A wave breaks over Voss")
    expect(breaks).to_contain_text("Tomas lives")
    expect(breaks.locator("s")).to_have_text("Voss bribes the harbour master")


def test_an_event_is_jotted_linked_questioned_and_deleted(server, host):
    slug = server.create(load_example("chase"))
    server.do(slug, "rewrite", wave="present", event="crash", text=None)
    page = host(slug, "history")
    page.locator(".jot input").fill("1931, the flood")
    expect(page.locator(".jot")).to_contain_text("1931: The flood")
    page.keyboard.press("Enter")
    button(page, "Add its causes, text or notes…").click()
    page.get_by_label("Search the earlier events").fill("wall street")
    expect(page.locator("[name='causes[]']")).to_have_count(1)
    page.get_by_label("Wall Street crashes").check()
    submit(page, "Save", place="London")

    page.get_by_role("link", name="To decide").click()
    page.get_by_label("Tick The flood").check()
    button(page, "The ticked ones hold").click()
    expect(question(page, "The flood")).to_have_count(0)
    expect(question(page, "Hitler becomes chancellor")).to_be_visible()

    page.get_by_role("link", name="Wall Street crashes").click()
    button(page, "Remove…").click()
    expect(page.locator("#dialog")).to_contain_text("2 events depend on it")
    button(page.locator("#dialog"), "Remove").click()
    expect(page.get_by_role("heading", name="43 events")).to_be_visible()
    assert server.ask(slug, "state")["questions"] == []


def test_an_edit_that_is_refused_offers_a_way_on(server, host):
    events = [{"id": it, "date": "1931", "title": it.title()} for it in ("flood", "storm")]
    slug = server.create(
        {"timescape": CENTURY, "events": events, "travellers": [{"name": "Ada", "at": "1931"}]}
    )
    page = host(slug, "timescape")
    deed(page, {"who": "Ada", "rewrites": "flood", "text": "The wall holds.", "attempts": 0})
    page.goto(page.url.replace("timescape", "event?id=flood"))
    dialog = page.locator("#dialog")
    button(page, "Edit…").click()
    dialog.locator("[name='causes[]'][value=storm]").check()
    button(dialog, "Save").click()
    expect(dialog.locator("[data-error]")).to_contain_text("entered later")
    submit(page, "Put “Storm” first")
    expect(page.get_by_role("link", name="Storm", exact=True)).to_be_visible()
    button(page, "Remove…").click()
    expect(dialog).to_contain_text("1 deed goes with it")
    page.keyboard.press("Escape")
    button(page, "Edit…").click()
    dialog.locator("[name=date]").fill("May 1931")
    button(dialog, "Save").click()
    expect(dialog.locator("[data-error]")).to_contain_text("would cancel the deed by Ada")
    submit(page, "Change the date anyway")
    expect(page.get_by_role("main")).to_contain_text("May 1931")


def test_a_break_is_seen_before_it_is_revealed(server, host):
    events = [{"date": "12 May 1931", "title": "The wall", "wave": "20 May 1931"}]
    travellers, waves = [{"name": "Ada", "at": "5 Jul 1931"}], [{"date": "20 May 1931"}]
    scenario = {"timescape": CENTURY, "events": events, "travellers": travellers, "waves": waves}
    page = host(server.create(scenario), "timescape")
    button(page, "Skip ahead").click()
    submit(page, "Skip ahead")
    button(page, "Reveal to Ada…").click()
    expect(page.get_by_label("What they will see")).to_contain_text("You are transformed")
    expect(page.get_by_label("What they will see")).not_to_contain_text("The wall")
    button(page, "A break, with its causes").click()
    expect(page.get_by_label("What they will see")).to_contain_text("The wall")
    submit(page, "Ada")
