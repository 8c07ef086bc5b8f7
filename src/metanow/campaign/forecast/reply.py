"""A forecast as the protocol writes it."""

from collections.abc import Sequence

from metanow.campaign.command import Reply
from metanow.dates import iso
from metanow.rules.forecast.course import Arrival, Era, Fate, Sweep
from metanow.rules.forecast.futures import Forecast
from metanow.rules.forecast.steps import Watch


def forecast_reply(forecast: Forecast) -> Reply:
    course = forecast.course
    return {
        "days": course.days,
        "futures": forecast.futures,
        "seed": forecast.seed,
        "margin": forecast.margin,
        "present": iso(course.present),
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


def _fate(forecast: Forecast, fate: Fate) -> Reply:
    return {
        "id": fate.wave.id,
        "label": fate.wave.label,
        "fate": fate.fate,
        "by": fate.by and fate.by.id,
        "day": fate.day,
        "date": iso(fate.date),
    } | _shares(forecast, "strength", fate.strength)


def _arrival(forecast: Forecast, arrival: Arrival) -> Reply:
    return {
        "wave": arrival.wave.id,
        "day": arrival.day,
        "date": iso(arrival.date),
        "travellers": list(arrival.travellers),
        "present": arrival.at_present,
    } | _shares(forecast, "strength", arrival.strength)


def _sweep(forecast: Forecast, sweep: Sweep) -> Reply:
    return {
        "event": sweep.event.id,
        "title": sweep.event.title,
        "date": iso(sweep.event.day),
        "wave": sweep.wave.id,
        "day": sweep.day,
        "diverges": forecast.chance_to_diverge(sweep),
        "exact": sweep.watch.certain,
    }


def _era(forecast: Forecast, era: Era) -> Reply:
    fields = {"start": iso(era.start), "today": era.today}
    return fields | _shares(forecast, "inertia", era.inertia)


def _shares(forecast: Forecast, name: str, watch: Watch) -> Reply:
    spread = forecast.spread(watch)
    return {name: list(spread.shares), "exact": spread.exact}
