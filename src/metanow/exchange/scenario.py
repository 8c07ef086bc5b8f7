"""A campaign's set-up as it now stands, written as a scenario that another table can start from."""

from collections.abc import Collection, Iterator
from typing import Any

import tomli_w

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import possessive
from metanow.campaign.about import ABOUT, WITH_DREAMERS, WITH_TIMESCAPE
from metanow.campaign.calendars import calendar_keys
from metanow.campaign.checking import checked
from metanow.campaign.house_rules import rules_state
from metanow.campaign.plans.commands import GivenPlan
from metanow.campaign.plans.state import plan_state
from metanow.campaign.prompts.tables import PROMPT_TABLES, built_in_tables
from metanow.dates import Day, calendar_of, written
from metanow.exchange.formats.fields import Exported
from metanow.exchange.left_out import left_out
from metanow.exchange.scenario_history import (
    TomlTable,
    VersionTables,
    draft_tables,
    entity_tables,
    event_tables,
    filled,
    pick,
)
from metanow.rules.dream.arc import BEGINNING, story_questions
from metanow.rules.dream.bonds import bonds
from metanow.rules.dream.countdown import COUNTDOWN
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.stays import place_of
from metanow.rules.joined.bonds import tie_of
from metanow.rules.joined.records import DREAMER_TRAVELLERS
from metanow.rules.plans.records import PLANS
from metanow.rules.players.detectors import detector_of
from metanow.rules.players.handouts import HANDOUTS
from metanow.rules.waves.cells import even_starts
from metanow.rules.waves.records import CELLS, CLOCK, REMINDERS, TRAVELLERS, Cell
from metanow.rules.waves.timescape import line, present, standing, wave_under


def write_scenario(view: View) -> Exported:
    about = view.one(ABOUT)
    top: TomlTable = {"title": about.title, "game": about.game}
    top |= filled(gm=about.gm and about.game == "joined", opening=about.opening, notes=about.notes)
    homes = _homes(view)
    dreamers = [
        pick(it, "name", *ATTRIBUTES) | filled(home=it.id in homes and _date(view, homes[it.id]))
        for it in view.all(DREAMERS)
    ]
    parts = [tomli_w.dumps(top), tomli_w.dumps({"rules": _rules(view, dreamers)})]
    if countdown := view.get(COUNTDOWN):
        parts.append(tomli_w.dumps({"countdown": pick(countdown, "name", "steps", "runs_on")}))
    if keys := calendar_keys(calendar_of(view)):
        parts.append(tomli_w.dumps({"calendar": keys}))
    lists: dict[str, Any] = {"dreamers": dreamers, "bonds": _bonds(view)}
    if about.game in WITH_DREAMERS:
        lists["story_questions"] = ({"text": it.text} for it in story_questions(view))
    if beginning := view.get(BEGINNING):
        parts.append(tomli_w.dumps({"beginning": pick(beginning, "bond_questions", "suggestions")}))
    notes = left_out(view)
    if about.game in WITH_TIMESCAPE:
        parts.insert(1, tomli_w.dumps({"timescape": _timescape(view)}))
        versions = VersionTables(view).all()
        lists |= {
            "waves": _waves(view, () if versions else homes.values()),
            "travellers": _travellers(view),
            "detectors": _detectors(view),
            "reminders": _reminders(view),
            "plans": list(_plans(view, notes)),
            "hurries": _hurries(view),
            "entities": entity_tables(view),
            "events": event_tables(view),
            "versions": versions,
            "drafts": draft_tables(view),
            "handouts": (pick(it, "name", "text", "notes") for it in view.scan(HANDOUTS)),
        }
    lists["prompts"] = _prompts(view)
    parts += [_listed_table(name, table) for name, tables in lists.items() for table in tables]
    return Exported("\n".join(parts), tuple(notes))


def _date(view: View, day: Day) -> str:
    return written(day, calendar_of(view))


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
        {"start": _date(view, cell.start)} | pick(cell, "inertia", "name", "notes")
        for cell in cells
    ]
    return {"present": _date(view, now), "cell_years": years, "cells": listed}


def _bonds(view: View) -> Iterator[TomlTable]:
    for dreamer, bond in bonds(view):
        tie = tie_of(view, bond)
        named = tie and (tie.name if isinstance(tie, Entity) else tie.id)
        yield {"who": dreamer.name} | pick(bond, "to", "why") | filled(tie=named)


def _homes(view: View) -> dict[str, Day]:
    """Return Joined's home dates by dreamer, but for any that the timescape no longer spans."""
    return {
        body.dreamer: body.home
        for body in view.all(DREAMER_TRAVELLERS)
        if body.home is not None and view.all(CELLS)[0].start <= body.home <= present(view).date
    }


def _waves(view: View, homes: Collection[Day]) -> Iterator[TomlTable]:
    """A home starts its own wave afresh, so one that carries nothing of its own is left out."""
    for wave in line(view)[:-1]:
        if wave.origin in homes and not (wave.strength or wave.name or wave.notes):
            continue
        origin = filled(origin=wave.origin < wave.date and _date(view, wave.origin))
        yield {"date": _date(view, wave.date)} | origin | pick(wave, "strength", "name", "notes")


def _travellers(view: View) -> Iterator[TomlTable]:
    """In Joined these include the dreamers, each of whom takes over the traveller of their name."""
    for who in view.all(TRAVELLERS):
        at = not who.embedded and _date(view, wave_under(view, who).date)
        where = filled(at=at, place=place_of(view, who))
        yield pick(who, "name", "range_years", "recharge_days", "skill", "notes") | where


def _detectors(view: View) -> Iterator[TomlTable]:
    for who in view.all(TRAVELLERS):
        if (detector := detector_of(view, who)).grade != "none":
            yield {"who": who.name} | pick(detector, "grade", "range_years")


def _reminders(view: View) -> Iterator[TomlTable]:
    today, now = view.one(CLOCK).meta_day, present(view).date
    for reminder in view.all(REMINDERS):
        if reminder.meta_day is not None and reminder.meta_day > today:
            yield {"text": reminder.text, "days": reminder.meta_day - today}
        elif reminder.date is not None and reminder.date > now:
            yield {"text": reminder.text, "date": _date(view, reminder.date)}


def _plans(view: View, notes: list[str]) -> Iterator[TomlTable]:
    """A plan that could no longer be set would spoil the file, so it is only told of in `notes`."""
    for plan in view.scan(PLANS):
        state = plan_state(plan, calendar_of(view))
        steps = [{key: it for key, it in s.items() if it is not None} for s in state["steps"]]
        who = view.one(TRAVELLERS, plan.traveller).name
        try:
            checked(GivenPlan, {"who": who, **state}, view=view).plan(view)
        except MetanowError as refusal:
            notes.append(f"Left out: {possessive(who)} plan. {refusal.message}")
        else:
            yield {"who": who} | pick(plan, "goal", "flees") | {"steps": steps}


def _hurries(view: View) -> Iterator[TomlTable]:
    hurried = (it for it in line(view) if it.hurry and it.id not in standing(view))
    return ({"wave": _date(view, it.date), "days": it.hurry} for it in hurried)


def _prompts(view: View) -> Iterator[TomlTable]:
    """A table that only adds to a built-in one is written as just the additions."""
    built_in = built_in_tables(view)
    for table in view.scan(PROMPT_TABLES):
        first = built_in[table.name].prompts if table.name in built_in else ()
        if first and table.prompts[len(first) :] and table.prompts[: len(first)] == first:
            yield {"table": table.name, "add": True, "prompts": table.prompts[len(first) :]}
        else:
            yield {"table": table.name, "prompts": table.prompts}


def _listed_table(name: str, table: TomlTable) -> str:
    """tomli-w writes a list of short tables inline, where no `[[name]]` can be added by hand."""
    return f"[[{name}]]" + tomli_w.dumps({name: table}).removeprefix(f"[{name}]")
