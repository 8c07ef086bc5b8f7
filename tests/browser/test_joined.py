"""Joined in the browser: the example on four phones, on one screen, and with a GM."""

from playwright.sync_api import expect

from metanow.campaign.scenario_file import load_example
from metanow.campaign.ways import played_in
from tests.browser.acting import STILL
from tests.browser.axe import assert_accessible
from tests.browser.dreaming import back, button, make_dreamer, propose, roll, write
from tests.rules.joined.support import sheet
from tests.support import CENTURY

HOMES = {"Ana": "1977", "Bo": "1981", "Cy": "1992", "Di": "2001"}
SMALL = {"viewport": {"width": 360, "height": 640}}


def sallow(server, *names, **keys):
    dreamers = [sheet(name) for name in names]
    return server.create(
        played_in(load_example("sallow"), "written") | {"dreamers": dreamers} | keys
    )


def propose_journey(page, to):
    button(page, "Propose a journey…").click()
    expect(button(page, "The tunnel falls")).to_be_visible()
    page.get_by_label("To which date?").fill(to)
    expect(page.locator("#dialog [data-preview]")).to_contain_text(f"Read as {to}")


def travel(leader, others):
    leader.locator("#dialog").get_by_role("button", name="Put it to the table").click()
    for page in others:
        in_sight(page.locator("#scene").get_by_text("If Ana, Bo, Cy and Di go"))
        expect(page.get_by_text("Speeds")).to_be_hidden()
        button(page, "Yes, and I’ll come").click()
    button(leader, "Go with Bo, Cy and Di").click()


def in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=1)


def scroll_down(*pages):
    for page in pages:
        page.evaluate("scrollTo(0, document.body.scrollHeight)")


def next_day(page, day):
    page.once("dialog", lambda confirmation: confirmation.accept())
    button(page, "Next day").click()
    expect(page.locator("#joined-round")).to_contain_text(f"Meta day {day}")


def test_four_phones_play_the_example_with_no_gm(server, phone):
    slug = sallow(server)
    ana, bo, cy, di = phones = [phone(slug, name, **SMALL, **STILL) for name in HOMES]
    expect(ana.get_by_text("hurries it along")).to_be_visible()
    for page, home in zip(phones, HOMES.values(), strict=True):
        page.get_by_label("Home date").fill(home)
        make_dreamer(page)
        expect(page.locator("#joined-place")).to_contain_text("10 Aug 2003")

    propose_journey(ana, "20 Oct 1956")
    expect(ana.locator("#dialog")).to_contain_text("If Ana, Bo, Cy and Di go, no change")
    travel(ana, [bo, cy, di])
    in_sight(ana.get_by_text("Dream a new dream"))
    ana.get_by_text("Aim it at an event…").click()
    ana.get_by_label("The notices go up").check()
    ana.get_by_label("Pryce calls at the Three Bells").check()
    expect(ana.get_by_label("The notices go up")).not_to_be_checked()
    propose(ana, "Empathy", "Ash shows Pryce the door.")
    expect(bo.locator("#scene")).to_contain_text("It changes “Pryce calls at the Three Bells”")
    back(bo, cy)
    roll(ana, 2)
    expect(di.locator("#joined-place")).to_contain_text("1 attempt in the pool")
    expect(ana.locator("#aims")).not_to_have_attribute("open", "")
    expect(di.locator("#joined-round")).to_contain_text("Ana has dreamed. Not yet: Bo, Cy and Di.")

    # They wait in the old world, where Bo dreams something that the wave will take.
    propose_journey(ana, "9 Nov 1967")
    travel(ana, [bo, cy, di])
    expect(bo.locator("#joined-place")).to_contain_text("arrives in 2 meta days")
    propose(bo, "Foresight", "I have Davy’s boots, so he stays at home.")
    back(cy, di)
    roll(bo, 3)
    expect(di.locator("#joined-round")).to_contain_text("Ana and Bo have dreamed.")
    scroll_down(ana, cy)
    next_day(di, 1)
    in_sight(ana.get_by_text("Your turn to answer"))
    in_sight(cy.locator("#joined-place").get_by_text("meta day 1"))
    expect(ana.get_by_label("Your question")).to_contain_text("The false report is posted")
    button(ana, "Pay to break it…").click()
    expect(button(ana, "it did not happen")).to_be_visible()
    ana.get_by_label("What happens instead?").fill("Ash reports the fault.")
    expect(button(ana, "it did not happen")).to_be_hidden()
    ana.keyboard.press("Escape")
    button(ana, "Pay to break it…").click()
    button(ana, "Pay, and break it").click()
    expect(bo.get_by_label("An answer to back")).to_contain_text("Ana would pay a Wakening")
    for page in (bo, cy):
        button(page, "That sounds right").click()
    expect(ana.locator("#my-sheet")).to_contain_text("Wakening 1")
    in_sight(cy.get_by_text("Ana paid to make history diverge."))
    expect(bo.get_by_label("Your question")).to_be_visible()
    expect(di.locator("#other-question")).to_contain_text("Bo is asked")

    ana.get_by_role("link", name="Story").click()
    ana.wait_for_selector("body[data-screen=story][data-connected=true]")
    server.do(slug, "pass_question", who="Bo")
    server.do(slug, "pass_question", who="Cy")
    server.do(slug, "pass_question", who="Di")
    expect(ana.locator("#joined-summons")).to_have_text("A question is yours. Go and see.")
    server.do(slug, "pass_question", who="Ana")
    expect(ana.locator("#joined-summons")).to_be_hidden()
    scroll_down(bo, cy)
    next_day(di, 2)
    in_sight(cy.locator("#joined-asks").get_by_text("A wave breaks over"))
    in_sight(button(bo, "Roll Selfhood"))
    ana.get_by_role("link", name="A wave breaks over you. Go and see.").click()
    in_sight(ana.get_by_text("Nobody knows yet how “The tunnel falls” goes now"))
    expect(cy.locator("#joined-asks")).to_contain_text("A wave breaks over Ana, Bo, Cy and Di")
    expect(cy.locator("#joined-asks")).to_contain_text("Ash reports the fault.")
    expect(button(cy, "Roll Selfhood")).to_have_count(0)
    cy.get_by_role("link", name="Dreams").click()
    expect(cy.locator("#dreams s")).to_have_text("I have Davy’s boots, so he stays at home.")
    assert_accessible(bo)
    roll(bo, 5, "Roll Selfhood to keep it")
    in_sight(bo.get_by_text("You rolled a 5"))
    in_sight(button(bo, "Keep it anyway"))
    button(bo, "Keep it anyway Entanglement 0 → 1").click()
    in_sight(bo.get_by_text("Bo held on"))
    expect(cy.locator("#dreams s")).to_have_count(0)
    di.get_by_role("link", name="World").click()
    expect(di.locator("#world")).to_contain_text("I have Davy’s boots")
    di.locator("#world").get_by_role("link", name="The false report is posted").first.click()
    expect(di.locator("#event")).to_contain_text("Ash reports the fault.")
    di.get_by_role("link", name="The notices go up").click()
    button(di, "It holds").click()
    expect(bo.get_by_label("An answer to back")).to_contain_text("Di says")


def send_a_change(server, slug):
    """Have Ana's change break over Bo, who has dreamed in its way."""
    for who, date, aim in (("Ana", "1956-10-20", {"rewrites": "visit"}), ("Bo", "1957", {})):
        server.do(slug, "jump", who=who, to=date)
        server.do(slug, "dream", who=who, attribute="foresight", text=f"{who} was here.", **aim)
        server.do(slug, "table_agrees")
        server.do(slug, "roll", who=who, dice=[2])
    server.do(slug, "jump", who="Ana", to="1956-10-01")
    server.do(slug, "next_day")


def test_a_table_with_no_phones(server, host):
    slug = sallow(server, "Ana", "Bo")
    send_a_change(server, slug)
    page = host(slug, **STILL)
    expect(page.get_by_label("The next question")).to_contain_text("A question for Ana")
    assert_accessible(page)
    button(page, "Let it go").click()
    write(page, "It bends…", "Ash signs it for money.", "Put it to the table")
    button(page, "The table agrees").click()
    expect(page.get_by_label("The next question")).to_have_count(0)
    write(page, "A home date for Bo", "1990", "Call it home")
    page.get_by_role("radio", name="Ana").check()
    page.get_by_text("Aim it at an event…").click()
    page.get_by_label("The drill finds rotten rock").check()
    page.get_by_label("Dream a new dream").fill("The drill is sharp.")
    button(page, "Foresight").click()
    expect(page.locator("#scene")).to_contain_text("It bears on “The drill finds rotten rock”")


def test_two_dreamers_at_one_screen_journey_together(server, host):
    slug = sallow(server, "Ana", "Bo")
    server.do(slug, "journey", who="Ana", to="1956")
    page = host(slug, **STILL)
    page.get_by_role("checkbox", name="Bo").check()
    button(page, "Go Ana, with whoever is ticked").click()
    expect(page.locator("#scene")).to_contain_text("Ana and Bo travelled")


def test_a_gm_offers_a_question_and_hides_the_rest(server, host, phone):
    slug = sallow(server, "Ana", gm=True)
    bo = phone(slug, "Bo", **STILL)
    make_dreamer(bo)
    expect(bo.locator("#joined-round")).to_contain_text("The GM calls the next day.")
    send_a_change(server, slug)
    expect(button(bo, "Roll Selfhood to keep it")).to_be_visible()
    for secret in ("false report", "pool", "trength", "World"):
        expect(bo.locator("body")).not_to_contain_text(secret)
    gm = host(slug, **STILL)
    gm.locator("#offers").get_by_role("button", name="Offer").click()
    expect(button(bo, "Pay to break it…")).to_contain_text("Wakening 0 → 1")
    write(bo, "Pay to break it…", "Ash burns the report.", "Pay, and break it")
    expect(bo.locator("#my-sheet")).to_contain_text("Wakening 1")


def test_a_dream_campaign_gains_a_timescape(server, host):
    page = host(server.create({"game": "dream", "dreamers": [sheet("Ana")]}))
    page.get_by_text("More", exact=True).click()
    button(page, "Add a timescape").click()
    page.get_by_label("Earliest date").fill("1900")
    page.get_by_label("The present").fill("1962")
    button(page, "Play Joined").last.click()
    expect(page.locator("#joined-round")).to_contain_text("1 Jan 1962")


def test_the_aims_on_one_screen_follow_a_journey(server, host):
    ana = {"name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}
    events = [{"date": "1931-05-02", "title": "The flood"}]
    slug = server.create(
        {"game": "joined", "timescape": CENTURY, "dreamers": [ana], "events": events}
    )
    page = host(slug, "play")
    server.do(slug, "journey", who="Ana", to="1931-05-01")
    server.do(slug, "go", who="Ana")
    expect(page.locator("#dream-form")).to_contain_text("The flood")
