"""The timescape's part of the state."""

from typing import NotRequired

from typing_extensions import TypedDict

from metanow.base.records import View
from metanow.campaign.plans.reply_types import PlanState
from metanow.dates import Calendar, Day, calendar_of, written
from metanow.rules.history.stays import place_of
from metanow.rules.plans.counting import has_had_plans
from metanow.rules.waves.records import (
    CLOCK,
    REMINDERS,
    TRAVELLERS,
    Cell,
    Traveller,
    Wave,
    wave_label,
)
from metanow.rules.waves.timescape import cells_with_ends, line, standing, wave_under


class CellState(TypedDict):
    start: str
    last: str
    inertia: int
    notes: str
    name: NotRequired[str]


class WaveState(TypedDict):
    id: str
    date: str
    strength: int
    origin: str
    attempts: int
    name: str
    label: str
    notes: str
    pinned: bool
    hurry: NotRequired[int]


class TravellerState(TypedDict):
    """An embedded traveller has the present's `date` and a null `arrived`."""

    name: str
    date: str
    arrived: str | None
    embedded: bool
    wave: str | None
    range_years: int | None
    recharge_days: int | None
    ready_in: int
    skill: int
    place: str
    notes: str
    plan: NotRequired[PlanState]


class ReminderState(TypedDict):
    id: str
    text: str
    meta_day: int | None
    date: str | None
    due: bool


class TimescapeState(TypedDict):
    """Cells and waves come earliest first, and the present is not among the waves."""

    meta_day: int
    past: str
    present: str
    present_pinned: bool
    cell_years: int
    cells: list[CellState]
    waves: list[WaveState]
    travellers: list[TravellerState]
    reminders: list[ReminderState]


def timescape_state(view: View) -> TimescapeState:
    clock, pinned = view.one(CLOCK), standing(view)
    *waves, now = line(view)
    calendar = calendar_of(view)
    return {
        "meta_day": clock.meta_day,
        "past": written(clock.past, calendar),
        "present": written(now.date, calendar),
        "present_pinned": now.id in pinned,
        "cell_years": clock.cell_years,
        "cells": [_cell(cell, end, calendar) for cell, end in cells_with_ends(view)],
        "waves": [_wave(wave, wave.id in pinned, calendar) for wave in waves],
        "travellers": [_traveller(view, who, clock.meta_day) for who in view.all(TRAVELLERS)],
        "reminders": [
            {
                "id": it.id,
                "text": it.text,
                "meta_day": it.meta_day,
                "date": _written_or_none(it.date, calendar),
                "due": it.due,
            }
            for it in view.all(REMINDERS)
        ],
    }


def _cell(cell: Cell, end: Day, calendar: Calendar) -> CellState:
    state: CellState = {
        "start": written(cell.start, calendar),
        "last": written(end - 1, calendar),
        "inertia": cell.inertia,
        "notes": cell.notes,
    }
    if cell.name:
        state["name"] = cell.name
    return state


def _wave(wave: Wave, pinned: bool, calendar: Calendar) -> WaveState:
    state: WaveState = {
        "id": wave.id,
        "date": written(wave.date, calendar),
        "strength": wave.strength,
        "origin": written(wave.origin, calendar),
        "attempts": wave.attempts,
        "name": wave.name,
        "label": wave_label(wave, calendar),
        "notes": wave.notes,
        "pinned": pinned,
    }
    if wave.hurry:
        state["hurry"] = wave.hurry
    return state


def _traveller(view: View, traveller: Traveller, meta_day: int) -> TravellerState:
    state: TravellerState = {
        "name": traveller.name,
        "date": written(wave_under(view, traveller).date, calendar_of(view)),
        "arrived": _written_or_none(traveller.arrived, calendar_of(view)),
        "embedded": traveller.embedded,
        "wave": traveller.wave,
        "range_years": traveller.range_years,
        "recharge_days": traveller.recharge_days,
        "ready_in": traveller.days_to_recharge(meta_day),
        "skill": traveller.skill,
        "place": place_of(view, traveller),
        "notes": traveller.notes,
    }
    if has_had_plans(view):
        from metanow.campaign.plans.state import steps_left  # `show` starts sooner without.

        if plan := steps_left(view, traveller.id):
            state["plan"] = plan
    return state


def _written_or_none(day: Day | None, calendar: Calendar) -> str | None:
    return None if day is None else written(day, calendar)
