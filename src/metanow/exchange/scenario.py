"""A campaign's set-up as it now stands, written as a scenario that another table can start from."""

from collections.abc import Collection, Iterator
from typing import Any

import tomli_w

from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_TIMESCAPE
from metanow.campaign.calendars import calendar_keys
from metanow.campaign.house_rules import rules_state
from metanow.dates import Day, calendar_of, spoken, written
from metanow.exchange.history import history_on
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS
from metanow.rules.joined.records import DREAMER_TRAVELLERS
from metanow.rules.players.detectors import detector_of
from metanow.rules.waves.cells import even_starts
from metanow.rules.waves.records import CELLS, CLOCK, REMINDERS, TRAVELLERS, Cell
from metanow.rules.waves.timescape import line, present, wave_under

TomlTable = dict[str, Any]

_EVENT_DETAILS = ("text", "causes", "place", "tags", "notes")


def write_scenario(view: View) -> str:
    about = view.one(ABOUT)
    top: TomlTable = {"title": about.title, "game": about.game}
    top |= _filled(gm=about.gm and about.game == "joined", opening=about.opening, notes=about.notes)
    homes = _homes(view)
    dreamers = [
        _pick(it, "name", *ATTRIBUTES) | _filled(home=it.id in homes and _date(view, homes[it.id]))
        for it in view.all(DREAMERS)
    ]
    parts = [tomli_w.dumps(top), tomli_w.dumps({"rules": _rules(view, dreamers)})]
    if keys := calendar_keys(calendar_of(view)):
        parts.append(tomli_w.dumps({"calendar": keys}))
    lists: dict[str, Any] = {"dreamers": dreamers}
    if about.game in WITH_TIMESCAPE:
        parts.insert(1, tomli_w.dumps({"timescape": _timescape(view)}))
        lists |= {
            "waves": _waves(view, homes.values()),
            "travellers": _travellers(view),
            "detectors": _detectors(view),
            "reminders": _reminders(view),
            "events": _events(view),
        }
    parts += [_listed_table(name, table) for name, tables in lists.items() for table in tables]
    return "\n".join(parts)


def _date(view: View, day: Day) -> str:
    return written(day, calendar_of(view))


def _filled(**fields: Any) -> TomlTable:
    return {key: value for key, value in fields.items() if value}


def _pick(record: object, *names: str) -> TomlTable:
    return _filled(**{name: getattr(record, name) for name in names})


def _rules(view: View, dreamers: list[TomlTable]) -> TomlTable:
    """A sheet may have been edited past the points that a new dreamer gets. Allow for it."""
    rules = rules_state(view)
    for dreamer in dreamers:
        spent = sum(dreamer[attribute] - 1 for attribute in ATTRIBUTES)
        rules["attribute_points"] = max(rules["attribute_points"], spent)
    return rules


def _timescape(view: View) -> TomlTable:
    now, years = present(view).date, view.one(CLOCK).cell_years
    cells = view.all(CELLS)
    # A scenario's last cell is `cell_years` long, and one in play may have been stretched.
    cells += [
        Cell(day, cells[-1].inertia)
        for day in even_starts(cells[-1].start, now, years, calendar=calendar_of(view))[1:]
    ]
    listed = [
        {"start": _date(view, cell.start)} | _pick(cell, "inertia", "name", "notes")
        for cell in cells
    ]
    return {"present": _date(view, now), "cell_years": years, "cells": listed}


def _homes(view: View) -> dict[str, Day]:
    """Return Joined's home dates by dreamer, but for any that the timescape no longer spans."""
    return {
        body.dreamer: body.home
        for body in view.all(DREAMER_TRAVELLERS)
        if body.home is not None and view.all(CELLS)[0].start <= body.home <= present(view).date
    }


def _waves(view: View, homes: Collection[Day]) -> Iterator[TomlTable]:
    """A home starts its own wave afresh, so one that is still just that is left out."""
    for wave in line(view)[:-1]:
        if wave.origin in homes and not (wave.strength or wave.name or wave.notes):
            continue
        origin = _filled(origin=wave.origin < wave.date and _date(view, wave.origin))
        yield {"date": _date(view, wave.date)} | origin | _pick(wave, "strength", "name", "notes")


def _travellers(view: View) -> Iterator[TomlTable]:
    """In Joined these include the dreamers, each of whom takes over the traveller of their name."""
    for who in view.all(TRAVELLERS):
        at = _filled(at=not who.embedded and _date(view, wave_under(view, who).date))
        yield _pick(who, "name", "range_years", "recharge_days", "skill", "notes") | at


def _detectors(view: View) -> Iterator[TomlTable]:
    for who in view.all(TRAVELLERS):
        if (detector := detector_of(view, who)).grade != "none":
            yield {"who": who.name} | _pick(detector, "grade", "range_years")


def _reminders(view: View) -> Iterator[TomlTable]:
    today, now = view.one(CLOCK).meta_day, present(view).date
    for reminder in view.all(REMINDERS):
        if reminder.meta_day is not None and reminder.meta_day > today:
            yield {"text": reminder.text, "days": reminder.meta_day - today}
        elif reminder.date is not None and reminder.date > now:
            yield {"text": reminder.text, "date": _date(view, reminder.date)}


def _events(view: View) -> Iterator[TomlTable]:
    calendar = calendar_of(view)
    for event in history_on(view, None):
        head = {
            "id": event.id,
            "date": spoken(event.date, calendar),
            "title": event.title,
            "key": event.key,
        }
        yield (
            head
            | _filled(end=event.end and spoken(event.end, calendar))
            | _pick(event, *_EVENT_DETAILS)
        )


def _listed_table(name: str, table: TomlTable) -> str:
    """tomli-w writes a list of short tables inline, where no `[[name]]` can be added by hand."""
    return f"[[{name}]]" + tomli_w.dumps({name: table}).removeprefix(f"[{name}]")
