"""The screens for running a timescape."""

from itertools import islice, takewhile

from metanow.base import limits
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.general import view_on
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of, read_date, spoken
from metanow.rules.history.entities.names import has_entities
from metanow.rules.history.stays import place_of
from metanow.rules.joined.travellers import dreamer_within
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.waves.parties import can_rejoin, party_of
from metanow.rules.waves.records import CELLS, CLOCK, TRAVELLERS
from metanow.rules.waves.reminders import days_until_due
from metanow.rules.waves.timescape import (
    cell_label,
    find_cell,
    find_traveller,
    find_wave,
    line,
    present,
    standing,
    wave_under,
)
from metanow.rules.waves.travel import reach
from metanow.screens.screen import Context, PageRequest, Part, Screen, screens_in
from metanow.views.plans.hurrying import far_wave
from metanow.views.report import begins_day, morning, report
from metanow.views.waves.cards import in_days, reminder_rows, traveller_cards, wave_rows

_LATEST_READ = 30
_DAYS_LOOKED_AHEAD = 365
_DAYS_OFFERED = 30


def _timescape(page: PageRequest) -> Context:
    today, day, log = page.today, page.earlier_day, page.snapshot.log
    view = view_on(page.snapshot, day)
    shown = today if day is None else day
    last = log.last_of_day(shown)
    latest = islice(log.latest(last.number + 1 if last else 0), _LATEST_READ)
    since_morning = takewhile(lambda it: it.day == shown and it.step and not begins_day(it), latest)
    calendar = calendar_of(view)
    return {
        "view": view,
        "day": day,
        "today": today,
        "about": page.snapshot.about,
        "cards": traveller_cards(view),
        "morning": morning(log, shown, calendar),
        "latest": [report(entry, calendar) for entry in since_morning],
        "reminders": reminder_rows(view),
    }


def _overrides(page: PageRequest) -> Context:
    view = page.view
    calendar = calendar_of(view)
    return {
        "clock": view.one(CLOCK),
        "present": present(view),
        "rows": wave_rows(view),
        "cells": [(cell, cell_label(view, cell, calendar)) for cell in view.all(CELLS)],
    }


def _places_matter(view: View) -> bool:
    """Until they do, a place is asked for only when a traveller is edited."""
    return has_entities(view) or any(place_of(view, it) for it in view.scan(TRAVELLERS))


def _traveller(page: PageRequest) -> Context:
    return _party(page) if page.text("who") else {"traveller": None, "place": ""}


def _party(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    parties = [it for it in view.all(TRAVELLERS) if not dreamer_within(view, it)]
    seats = page.viewer.hosted.seating.seats()
    return {
        "traveller": traveller,
        "place": place_of(view, traveller),
        "is_party": traveller in parties,
        "companions": [(it.name, it.name) for it in parties if can_rejoin(traveller, it)],
        "seated": any(party_of(view, it.character or "") == traveller.id for it in seats),
    }


def _jump(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    here, pinned = wave_under(view, traveller), standing(view)
    return {
        "traveller": traveller,
        "here": here,
        "place": place_of(view, traveller),
        "reach": reach(view, traveller),
        "wait": traveller.days_to_recharge(view.one(CLOCK).meta_day),
        "company": [
            (wave, pinned[wave.id], place_of(view, pinned[wave.id][0]))
            for wave in line(view)[:-1]
            if wave != here and wave.id in pinned
        ],
    }


def _wave(page: PageRequest) -> Context:
    named = page.text("wave")
    return {"wave": find_wave(page.view, named) if named else None}


def _cell(page: PageRequest) -> Context:
    if not page.text("cell"):
        return {"cell": None}
    calendar = calendar_of(page.view)
    cell = find_cell(page.view, read_date(page.text("cell"), calendar).day)
    return {"cell": cell, "label": cell_label(page.view, cell, calendar)}


def _skip(page: PageRequest) -> Context:
    most = min(limits.DAYS, limits.SKIPPED_WAVE_DAYS // len(line(page.view)))
    days = min(_DAYS_LOOKED_AHEAD, most)
    meeting = next(iter(planned_meetings(page.view, days)), None)
    pending = (row for row in reminder_rows(page.view) if not row[0].due)
    reminders = sorted(pending, key=lambda row: days_until_due(page.view, row[0]))
    waits = [days_until_due(page.view, reminder) for reminder, _ in reminders[:1]]
    soonest = min([*waits, meeting.in_days] if meeting else waits, default=_DAYS_OFFERED)
    return {
        "most": most,
        "days": days,
        "offered": max(1, min(soonest, most)),
        "meeting": meeting,
        "far": far_wave(page.view),
        "reminders": reminders,
    }


def _place_reading(page: PageRequest) -> Context:
    view, text, who = page.view, page.text("text"), page.text("who")
    start = wave_under(view, find_traveller(view, who)).date if who else None
    if wave := page.text("wave"):
        start = find_wave(view, wave).date
    return {"reading": spoken(read_place(view, text, start), calendar_of(view)) if text else ""}


_screen = screens_in("waves", WITH_TIMESCAPE, "host")

PART = Part(
    screens=[
        _screen("timescape", _timescape, tab="Timescape", rank=10),
        _screen("overrides", _overrides),
        _screen("jump", _jump),
        _screen("skip", _skip),
        _screen("edit-traveller", _traveller),
        _screen("split", _party),
        _screen("rejoin", _party),
        _screen("edit-wave", _wave),
        _screen("edit-cell", _cell),
        _screen("edit-timescape", _overrides),
        _screen("diverge", lambda page: {"rows": wave_rows(page.view)}),
        Screen("read-place", "host", "reading.html", _place_reading, WITH_TIMESCAPE),
    ],
    helpers={"in_days": in_days, "places_matter": _places_matter},
)
