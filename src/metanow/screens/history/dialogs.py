"""What history's dialogs and previews are given."""

from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.dates import calendar_of, read_range, spoken_reading
from metanow.rules.history import journals
from metanow.rules.history.agenda import AgendaItem
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.briefing import differences, truth_here
from metanow.rules.history.editing import going_with
from metanow.rules.history.entities.mentions import read_marks
from metanow.rules.history.events import (
    effects_of,
    events_between,
    events_including,
    find_event,
    in_order,
)
from metanow.rules.history.finding import Sought, find_events
from metanow.rules.history.jotting import doubt_about, read_jotting
from metanow.rules.history.questions import find_question
from metanow.rules.history.tracing import tellings
from metanow.rules.history.versions import find_version, text_of
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.waves.timescape import date_hints, find_traveller, line, wave_under
from metanow.screens.history.pages import PAGE, briefed
from metanow.screens.screen import Context, PageRequest
from metanow.views.history.cards import question_card, wave_choice
from metanow.views.plans.hurrying import free_waves

_LATEST_BRIEFED = 6
_PICKS = 6
_DAYS_LOOKED_AHEAD = 60
_FAR_OFF = 8


def briefing(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    brief = briefed(view, traveller, wave_under(view, traveller).date, _LATEST_BRIEFED)
    arrivals = {
        meeting.move.wave.id: meeting.in_days
        for meeting in planned_meetings(view, _DAYS_LOOKED_AHEAD if brief["coming"] else 0)
        if meeting.move.reached
        and (
            traveller.id in [who.id for who in meeting.travellers]
            or (traveller.embedded and meeting.move.merges)
        )
    }
    far = {it.id for it in free_waves(view) if arrivals.get(it.id, _FAR_OFF) >= _FAR_OFF}
    return {"traveller": traveller, "brief": brief, "arrivals": arrivals, "far": far}


def journal(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    here, skipped = wave_under(view, traveller), max(0, page.number("skip") or 0)
    lines = list(
        islice(journals.journal(view, traveller.id, newest_first=True), skipped, skipped + PAGE + 1)
    )
    left_with = list(
        islice(journals.left_with(view, traveller.id, backwards=True), skipped, skipped + PAGE + 1)
    )
    differs = differences(view, traveller, here.date)[skipped:]
    return {
        "traveller": traveller,
        "here": here,
        "differs": differs[:PAGE],
        "lines": [
            (it, it.memory and truth_here(view, traveller, it.memory)) for it in lines[:PAGE]
        ],
        "left_with": [(it, truth_here(view, traveller, it)) for it in left_with[:PAGE]],
        "older": skipped + PAGE if differs[PAGE:] or lines[PAGE:] or left_with[PAGE:] else None,
    }


def deed(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    book = Book(view, wave_under(view, traveller))
    todays = [(event, book.text(event)) for event in events_including(view, book.wave.date)]
    return {"traveller": traveller, "date": book.wave.date, "todays": todays}


def answer(page: PageRequest) -> Context:
    view = page.view
    asked = find_question(view, page.text("id"))
    return {
        "card": question_card(view, AgendaItem(asked, ())),
        "answer": page.text("answer"),
        "versions": tellings(view, asked.event),
    }


def rewrite(page: PageRequest) -> Context:
    view = page.view
    event = find_event(view, page.text("id"))
    books = books_from(view, event.day)
    if not books:
        raise MetanowError("not_reached", "No wave has reached that event yet. Edit it instead.")
    chosen = next((book for book in books if book.wave.id == page.text("wave")), books[0])
    waves = [wave_choice(view, book.wave) for book in books]
    return {"event": event, "waves": waves, "chosen": chosen.wave.id, "text": chosen.text(event)}


def correct(page: PageRequest) -> Context:
    event = find_event(page.view, page.text("id"))
    version = find_version(page.view, event, page.text("version"))
    return {"event": event, "version": version, "text": text_of(page.view, event, version)}


def edit_event(page: PageRequest) -> Context:
    view, named = page.view, page.text("id")
    event = find_event(view, named) if named else None
    return {
        "event": event,
        "causes": in_order(view, event.causes) if event else [],
        # Those that follow only from a birth or a death are no link to tick or untick.
        "effects": [it for it in effects_of(view, event) if event.id in it.causes] if event else [],
        "waves": [] if event else [wave_choice(view, wave) for wave in line(view)],
    }


def remove_event(page: PageRequest) -> Context:
    event = find_event(page.view, page.text("id"))
    versions = tellings(page.view, event)
    deeds, questions = going_with(page.view, event)
    return {
        "event": event,
        "effects": effects_of(page.view, event),
        "versions": versions,
        "deeds": deeds,
        "questions": questions,
    }


def picks(page: PageRequest) -> Context:
    """The events that could be an event's causes or effects: the nearest, or those sought."""
    view, words, name = page.view, page.text("words"), page.text("name")
    try:
        day = read_range(page.text("date"), calendar_of(view), date_hints(view)).start.day
    except MetanowError:
        return {"name": name, "events": None}
    # A deed, which has no date of its own to type, affects only events of a later one.
    first, last = (None, day) if name == "causes" else (day + bool(page.text("later")), None)
    if words:
        found = find_events(view, Sought(words, first=first, last=last))
    else:
        found = events_between(view, first, last, backwards=name == "causes")
    others = (event for event in found if event.id != page.text("id"))
    events, more = first_of(others, _PICKS)
    return {"name": name, "events": events, "more": more}


def jotting(page: PageRequest) -> Context:
    try:
        jotted = read_jotting(page.view, read_marks(page.view, page.text("line"))[0])
    except MetanowError:
        # It is read at every key, and most lines are unfinished. Sending one says what is wrong.
        return {"reading": ""}
    said = spoken_reading(jotted.reading, calendar_of(page.view))
    return {"reading": f"{said}: {jotted.title}", "doubt": doubt_about(page.view, jotted.reading)}
