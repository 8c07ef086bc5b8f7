"""A forecast as the protocol writes it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from metanow.campaign.command import Reply
from metanow.dates import written
from metanow.rules.forecast.course import Arrival, Ending, Era, Fate, Sweep
from metanow.rules.forecast.futures import Forecast
from metanow.rules.waves.records import wave_label


class FateState(TypedDict):
    """How a wave ends. `strength` has the share of futures for each strength, from 0."""

    id: str
    label: str
    fate: Ending
    by: str | None
    day: int
    date: str
    strength: list[float]
    exact: bool


class ArrivalState(TypedDict):
    wave: str
    day: int
    date: str
    travellers: list[str]
    present: bool
    strength: list[float]
    exact: bool


class SweepState(TypedDict):
    """A wave passing a key event, with the chance that history `diverges` there."""

    event: str
    title: str
    date: str
    wave: str
    day: int
    diverges: float
    exact: bool


class EraState(TypedDict):
    """A cell on the last day. One that is still to open has no inertia `today`."""

    start: str
    today: int | None
    inertia: list[float]
    exact: bool


class ForecastReply(TypedDict):
    days: int
    futures: int
    seed: int
    margin: float
    present: str
    waves: list[FateState]
    arrivals: list[ArrivalState]
    key_events: list[SweepState]
    more_key_events: bool
    cells: list[EraState]


def forecast_reply(forecast: Forecast) -> ForecastReply:
    course = forecast.course
    return {
        "days": course.days,
        "futures": forecast.futures,
        "seed": forecast.seed,
        "margin": forecast.margin,
        "present": written(course.present, course.start.calendar),
        "waves": [_fate(forecast, fate) for fate in course.fates],
        "arrivals": [_arrival(forecast, arrival) for arrival in course.arrivals],
        "key_events": [_sweep(forecast, sweep) for sweep in course.sweeps],
        "more_key_events": course.more_sweeps,
        "cells": [_era(forecast, era) for era in course.eras],
    }


def comparison_reply(forecasts: Sequence[Forecast]) -> Reply:
    """Return the forecast that was asked for and, beside a plan's, that with nobody moving."""
    *still, asked = map(forecast_reply, forecasts)
    return {"ok": True, **asked} | ({"nobody_moves": still[0]} if still else {})


def _fate(forecast: Forecast, fate: Fate) -> FateState:
    spread = forecast.spread(fate.strength)
    calendar = forecast.course.start.calendar
    return {
        "id": fate.wave.id,
        "label": wave_label(fate.wave, calendar),
        "fate": fate.fate,
        "by": fate.by.id if fate.by else None,
        "day": fate.day,
        "date": written(fate.date, calendar),
        "strength": list(spread.shares),
        "exact": spread.exact,
    }


def _arrival(forecast: Forecast, arrival: Arrival) -> ArrivalState:
    spread = forecast.spread(arrival.strength)
    return {
        "wave": arrival.wave.id,
        "day": arrival.day,
        "date": written(arrival.date, forecast.course.start.calendar),
        "travellers": list(arrival.travellers),
        "present": arrival.at_present,
        "strength": list(spread.shares),
        "exact": spread.exact,
    }


def _sweep(forecast: Forecast, sweep: Sweep) -> SweepState:
    return {
        "event": sweep.event.id,
        "title": sweep.event.title,
        "date": written(sweep.event.day, forecast.course.start.calendar),
        "wave": sweep.wave.id,
        "day": sweep.day,
        "diverges": forecast.chance_to_diverge(sweep),
        "exact": sweep.watch.certain,
    }


def _era(forecast: Forecast, era: Era) -> EraState:
    spread = forecast.spread(era.inertia)
    return {
        "start": written(era.start, forecast.course.start.calendar),
        "today": era.today,
        "inertia": list(spread.shares),
        "exact": spread.exact,
    }
