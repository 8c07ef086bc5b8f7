import pytest
from playwright.sync_api import expect

import metanow
from tests.browser.acting import button, jump, on_day, submit, type_dice
from tests.support import CENTURY, load_case, trimmed


@pytest.mark.own_server
def test_the_extended_example_with_typed_dice_is_there_after_a_restart(server, host):
    page = host()
    form = page.locator("form.new-campaign")
    form.get_by_text("Calendar, cells and inertia").click()
    typed = {"title": "Berlin", "past": "1920", "inertia": "4 6 5 3 1 3", "travellers": ""}
    for name, value in typed.items():
        form.locator(f"[name={name}]").fill(value)
    form.locator("[name=length]").select_option("written")
    button(form, "Begin").click()
    for name in ("Thieves", "Agents"):
        button(page, "Add a traveller…").click()
        submit(page, "Add", name=name, range_years=30, recharge_days=1)
    page.get_by_label("My dice").check()

    day = 0
    for step in load_case("waves-long-example")["steps"]:
        line, expected = step["send"], step["expect"]
        match line.get("do"):
            case "jump":
                jump(page, line, allowed=expected["ok"])
            case "next_day":
                type_dice(page, line["dice"])
                on_day(page, day := day + 1)
            case "set_strength":
                page.get_by_text("More", exact=True).click()
                button(page, "Waves and cells…").click()
                button(page.locator("#dialog"), "Thieves’ wave of 1938").click()
                page.locator("#dialog [name=strength]").fill(str(line["strength"]))
                button(page, "Save").click()
                expect(page.locator("#dialog-title")).to_have_text("Waves and cells")
                button(page, "Close").click()
            case _:
                assert trimmed(server.ask("berlin", "state"), expected) == expected

    server.stop()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    page = host()
    page.get_by_role("link", name="Berlin").click()
    on_day(page, 8)
    expect(page.locator("#morning")).to_contain_text("broke over Thieves on 9 Aug 1945")
    expect(page.locator("#card-t1")).to_contain_text("9 Aug 1945 · arrived today · strength 3")
    assert trimmed(server.ask("berlin", "state"), expected) == expected
    button(page, "Undo").click()
    on_day(page, 7)
    page.get_by_role("link", name="Log", exact=True).click()
    expect(page.get_by_text("typed dice")).to_have_count(7)


def test_a_whole_day_by_keyboard_with_a_die_taken_back_and_the_rest_rolled(server, host):
    slug = server.create({"timescape": CENTURY, "travellers": [{"name": "Ada"}]})
    page = host(slug)

    def tab_to(name):
        for _ in range(80):
            page.keyboard.press("Tab")
            if (
                page.evaluate("(e => (e.labels?.[0] ?? e).innerText)(document.activeElement)")
                == name
            ):
                return
        raise AssertionError(f"the keyboard never reached {name}")

    tab_to("My dice")
    page.keyboard.press("Space")
    tab_to("Jump…")
    page.keyboard.press("Enter")
    expect(page.locator("#dialog [name=to]")).to_be_focused()
    page.keyboard.type("-90 years")
    expect(page.locator("#dialog")).to_contain_text("Read as 1 Aug 1930")
    page.keyboard.press("Enter")
    expect(page.locator("#card-t1")).to_contain_text("1 Aug 1930")
    tab_to("+ Attempt")
    page.keyboard.press("Enter")
    expect(page.locator("#card-t1")).to_contain_text("1 attempt today")

    page.keyboard.press("n")
    expect(page.locator("#die-purpose")).to_contain_text("attempt 1 of 1")
    page.keyboard.type("07")
    expect(page.locator("#die-error")).to_have_text("A d6 has no 7.")
    for key in ("2", "Backspace", "6", "r"):
        page.keyboard.press(key)
    on_day(page, 1)
    dice = server.ask(slug, "log", limit=1)["entries"][0]["dice"]
    assert [die["face"] for die in dice if die["typed"]] == [10, 6]
    assert not dice[2]["typed"]
    page.keyboard.press("u")
    on_day(page, 0)


def test_a_look_back_gives_way_to_today_when_its_day_is_undone(server, host):
    slug = server.create({"timescape": CENTURY})
    server.do(slug, "skip", days=3)
    page = host(slug, "timescape?day=1")
    expect(page.get_by_text("You are looking")).to_be_visible()
    server.do(slug, "undo")
    expect(page).to_have_url(f"{server.url}/table/{slug}/timescape")
    server.do(slug, "redo")
    on_day(page, 3)
    expect(button(page, "Next day")).to_be_visible()
    expect(page.get_by_text("You are looking")).to_have_count(0)


def test_a_skip_stops_for_a_reminder_and_is_one_undo(server, host):
    page = host(server.create({"timescape": CENTURY}))
    page.get_by_text("More", exact=True).click()
    button(page, "Remind me…").click()
    submit(page, "Set the reminder", text="The <b>spare</b> is ready", days=10)
    button(page, "Skip ahead").click()
    submit(page, "Skip ahead")
    on_day(page, 10)
    expect(page.locator("#morning")).to_contain_text("Reminder: The <b>spare</b> is ready")
    button(page, "Undo").click()
    on_day(page, 0)


def test_house_rules_are_changed_in_the_page(server, host):
    slug = server.create({"timescape": CENTURY})
    page = host(slug)
    page.get_by_text("More", exact=True).click()
    button(page, "House rules…").click()
    page.get_by_text("Speeds of free waves").click()
    page.locator("[name='speeds.4.distance']").fill("3 weeks")
    submit(page, "Save", pool_limit=3)
    rules = server.ask(slug, "state")["rules"]
    assert (rules["pool_limit"], len(rules["speeds"])) == (3, 7)
    assert rules["speeds"][4] == {"least": 0, "distance": "3 weeks"}


def test_an_open_page_shows_another_programs_commit_and_keeps_what_is_typed(server, host):
    slug = server.create({"timescape": CENTURY})
    page = host(slug)
    page.get_by_text("More", exact=True).click()
    button(page, "Remind me…").click()
    page.locator("#dialog [name=text]").fill("half a thou")
    with metanow.open(server.data / "campaigns" / f"{slug}.metanow") as campaign:
        campaign.do("next_day")
    on_day(page, 1)
    expect(page.locator("#dialog [name=text]")).to_have_value("half a thou")


def test_an_edit_sends_only_what_was_changed_so_a_stale_dialog_erases_nothing(server, host):
    slug = server.create({"timescape": CENTURY, "waves": [{"date": "1950"}]})
    page = host(slug)
    page.get_by_text("More", exact=True).click()
    button(page, "Waves and cells…").click()
    button(page.locator("#dialog"), "The wave of 1950").click()
    expect(page.locator("#dialog [name=date]")).to_have_value("1 Jan 1950")
    server.do(slug, "next_day")
    page.locator("#dialog [name=name]").fill("Ripple")
    button(page, "Save").click()
    expect(page.locator("#dialog-title")).to_have_text("Waves and cells")
    (wave,) = server.ask(slug, "state")["timescape"]["waves"]
    assert (wave["name"], wave["date"]) == ("Ripple", "1950-02-01")
