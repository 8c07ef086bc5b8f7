"""What Joined's own pages, dialogs and previews are given."""

from dataclasses import replace

from markupsafe import Markup

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.dream.command import dreamer_in
from metanow.campaign.dream.worlds import timescape
from metanow.campaign.waves.command import read_place
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.dream.records import DREAMERS, Dreamer
from metanow.rules.dream.table import find_dreamer
from metanow.rules.history.agenda import AgendaItem
from metanow.rules.history.questions import find_question
from metanow.rules.joined import answering, diverging, holding, sights
from metanow.rules.joined.travellers import traveller_of, wave_of
from metanow.rules.waves.records import CLOCK
from metanow.screens.dream.contexts import table
from metanow.screens.history import dialogs
from metanow.screens.history.pages import PAGE, briefed, one_event
from metanow.screens.joined.slots import aims
from metanow.screens.picture.looking import look
from metanow.screens.screen import Context, PageRequest
from metanow.views.history.cards import question_card
from metanow.views.joined import choices, journeys
from metanow.views.picture.drawing import draw, written
from metanow.views.report import morning
from metanow.views.story.opening import opening_parts
from metanow.views.waves.cards import wave_rows

_EVENTS_SHOWN = 8
_QUESTIONS_SHOWN = 20
_AIMS_FOUND = 15
_PICTURE_SIZE = {"width": "360", "height": "300"}


def acting(page: PageRequest) -> Dreamer | None:
    """Return a seat's own dreamer or, for the host, the one that the address names."""
    if not page.seat.is_host:
        return dreamer_in(page.seat, page.view)
    return find_dreamer(page.view, page.text("who")) if page.text("who") else None


def _date_of(view: View, dreamer: Dreamer | None) -> Day | None:
    return wave_of(view, dreamer).date if dreamer and traveller_of(view, dreamer.id) else None


def world(page: PageRequest) -> Context:
    view, me = page.view, acting(page)
    here, most = _date_of(view, me), page.most(_QUESTIONS_SHOWN)
    calendar = calendar_of(view)
    try:
        typed = page.text("date") or ("present" if here is None else spoken(here, calendar))
        date = read_place(view, typed, here)
        brief, refusal = briefed(view, None, date, page.most(_EVENTS_SHOWN), page.most(PAGE)), ""
    except MetanowError as fault:
        brief, refusal = None, fault.message
    return {
        **table(page),
        "brief": brief,
        "refusal": refusal,
        "ahead": aims(view, me, secrets=False).ahead if me and not page.text("date") else [],
        "picture": _picture(page),
        "rows": wave_rows(view),
        "morning": morning(page.snapshot.log, view.one(CLOCK).meta_day, calendar)[:1],
        "questions": choices.open_questions(view, most + 1),
        "held_up": choices.waiting_questions(view, most + 1),
        "most_questions": most,
        "prices": choices.prices(view, me),
    }


def event(page: PageRequest) -> Context:
    return {**table(page), **one_event(page), "prices": choices.prices(page.view, acting(page))}


def _picture(page: PageRequest) -> Markup:
    seen = look(replace(page, query=_PICTURE_SIZE))
    return Markup(written(draw(seen.scene, seen.scale, seen.height)))


def _speakers(page: PageRequest, *, in_play: bool) -> list[Dreamer]:
    """Return those in whose name the viewer may answer, the one whose turn it is first."""
    view = page.view
    own = dreamer_in(page.seat, view)
    dreamers = view.all(DREAMERS) if page.seat.is_host else [own] if own else []
    able = [it for it in dreamers if it.is_active or not (in_play or it.sitting_out)]
    if not able:
        raise MetanowError("forbidden", "That takes a dreamer who is at the table and in play.")
    turn = answering.whose_turn(view)
    return sorted(able, key=lambda dreamer: dreamer != turn)


def answer(page: PageRequest) -> Context:
    context = dialogs.answer(page)
    asked = context["card"].asked
    priced = holding.costs_entanglement(page.view, asked, context["answer"])
    speakers = _speakers(page, in_play=priced)
    payers = [(it.name, choices.prices(page.view, it).keeping) for it in speakers if priced]
    dropped = _dropped(page, asked.event.title)
    return {**context, "who": speakers[0].name, "payers": payers, "dropped": dropped}


def _dropped(page: PageRequest, title: str) -> str:
    """On the one screen anybody may have written it."""
    own = None if page.seat.is_host else dreamer_in(page.seat, page.view)
    return choices.dropped_answer(page.snapshot.log, title, own)


def buy(page: PageRequest) -> Context:
    view = page.view
    prices = [
        (dreamer.name, choices.price_for(view, dreamer, "wakening"))
        for dreamer in _speakers(page, in_play=True)
    ]
    if page.keeps_secrets:
        offer = diverging.find_offer(view, page.text("offer"))
        about = {"about": offer.title, "fields": {"offer": offer.id}}
        return {**about, "prices": prices, "card": None, "dropped": ""}
    card = question_card(view, AgendaItem(find_question(view, page.text("id")), ()))
    title, fields = card.asked.event.title, {"id": card.asked.id}
    dropped = _dropped(page, title)
    return {"about": title, "fields": fields, "prices": prices, "card": card, "dropped": dropped}


def home(page: PageRequest) -> Context:
    me = acting(page)
    return {"who": me.name if me else page.seat.name, "advice": opening_parts(page.view)}


def aim(page: PageRequest) -> Context:
    me = acting(page)
    return {"aims": me and aims(page.view, me, page.keeps_secrets)}


def aim_search(page: PageRequest) -> Context:
    """What is `ticked`, an id to a line, stays listed whatever is searched for."""
    view, me, secrets = page.view, acting(page), page.keeps_secrets
    traveller = traveller_of(view, me.id) if me else None
    if me is None or traveller is None:
        raise MetanowError("forbidden", "That takes a dreamer who is in play.")
    ticked, listed = page.text("ticked").splitlines(), aims(view, me, secrets)
    kept = sights.near_among(view, traveller, ticked, secrets=secrets)
    found = sights.near(view, traveller, _AIMS_FOUND, secrets=secrets, words=page.text("q"))
    today, ahead, behind = (
        [it for it in dict.fromkeys(each) if it not in listed.today + listed.ahead + listed.behind]
        for each in (kept.today + found.today, kept.ahead + found.ahead, kept.behind + found.behind)
    )
    rest = {"ticked": ticked, "more": found.more, "nothing_found": found == sights.Near()}
    return {"today": today, "ahead": ahead, "behind": behind, **rest}


def journey(page: PageRequest) -> Context:
    """How a typed destination is read and, where nothing is secret, what going there would do."""
    view, me, typed = page.view, acting(page), page.text("to")
    here = _date_of(view, me)
    if me is None or here is None:
        return {}
    if not typed:
        suggest = journeys.friends_to_meet if page.keeps_secrets else journeys.destinations
        return {"destinations": suggest(view, me)}
    to = timescape(Draft(view), page.seat).destination(me, typed)
    if page.keeps_secrets:
        return {"reading": to.words}
    preview = journeys.outlook(view, journeys.company(view, me), to)
    return {"reading": to.words, "preview": preview}
