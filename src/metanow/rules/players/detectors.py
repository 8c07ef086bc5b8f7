"""Detectors, and the dated readings that they give."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import END, Kind, View, compound, sortable
from metanow.dates import Day, calendar_of
from metanow.rules.players.happenings import DetectorWarned
from metanow.rules.waves.outlook import meetings
from metanow.rules.waves.records import CLOCK, TRAVELLERS, WAVES, Traveller, Wave
from metanow.rules.waves.timescape import cell_at, standing, wave_under

Grade = Literal["none", "warning", "waves", "full"]


@dataclass(frozen=True)
class Detector:
    """Only those that find waves have a range."""

    grade: Grade = "none"
    range_years: int | None = None


@dataclass(frozen=True)
class Fitting:
    traveller: str
    detector: Detector


@dataclass(frozen=True)
class Blip:
    """A wave on a detector. All but the date takes a full one, and the present has no strength."""

    date: Day
    strength: int | None = None
    occupied: bool | None = None
    inertia: int | None = None


@dataclass(frozen=True)
class Readout:
    """What a detector showed on one meta day, to somebody who stood on `date`."""

    meta_day: int
    date: Day
    detector: Detector
    warned: bool = False
    blips: tuple[Blip, ...] = ()


@dataclass(frozen=True)
class KeptReadout:
    traveller: str
    number: int
    readout: Readout


FITTINGS = Kind("detector", Fitting, lambda it: it.traveller)
READOUTS = Kind("readout", KeptReadout, lambda it: compound(it.traveller, sortable(it.number)))


def detector_of(view: View, traveller: Traveller) -> Detector:
    fitting = view.get(FITTINGS, traveller.id)
    return fitting.detector if fitting else Detector()


def fit(draft: Draft, traveller: Traveller, detector: Detector) -> None:
    """Give a traveller a detector, or take it away. Their old readings stay theirs."""
    if detector.grade == "none":
        draft.remove(FITTINGS, traveller.id)
    else:
        draft.put(FITTINGS, Fitting(traveller.id, detector))
        take_reading(draft, traveller)


def readouts(view: View, traveller: Traveller) -> Iterator[Readout]:
    """Yield a traveller's readings, newest first."""
    return (kept.readout for kept in _kept(view, traveller))


def take_reading(draft: Draft, traveller: Traveller) -> None:
    if not draft.get(FITTINGS, traveller.id):
        raise MetanowError("no_detector", f"{traveller.name}: no detector. Give them one first.")
    _keep(draft, traveller, _threatened(draft))


def read_every_detector(draft: Draft) -> None:
    fitted = (draft.get(TRAVELLERS, it.traveller) for it in draft.all(FITTINGS))
    if in_play := list(filter(None, fitted)):
        threatened = _threatened(draft)
        for traveller in in_play:
            _keep(draft, traveller, threatened)


def _kept(view: View, traveller: Traveller) -> Iterator[KeptReadout]:
    prefix = compound(traveller.id)
    return view.scan(READOUTS, prefix, prefix + END, backwards=True)


def _threatened(view: View) -> set[str]:
    """Return the ids of those whom a wave reaches on the next meta day, if nobody jumps."""
    return {who.id for meeting in meetings(view, 1) for who in meeting.travellers}


def _keep(draft: Draft, traveller: Traveller, threatened: set[str]) -> None:
    detector, here = detector_of(draft, traveller), wave_under(draft, traveller).date
    warned = detector.grade == "warning" and traveller.id in threatened
    readout = Readout(
        draft.one(CLOCK).meta_day, here, detector, warned, _blips(draft, detector, here)
    )
    last = next(_kept(draft, traveller), None)
    if not (last and last.readout == readout):
        draft.put(READOUTS, KeptReadout(traveller.id, last.number + 1 if last else 1, readout))
    if warned:
        draft.note(DetectorWarned(traveller.name))


def _blips(view: View, detector: Detector, here: Day) -> tuple[Blip, ...]:
    if detector.range_years is None:
        return ()
    calendar = calendar_of(view)
    first, last = (calendar.add_years(here, way * detector.range_years) for way in (-1, 1))
    waves = view.scan(WAVES, sortable(first), sortable(last + 1))
    if detector.grade == "waves":
        return tuple(Blip(wave.date) for wave in waves)
    pinned = standing(view)
    return tuple(_full_blip(view, wave, wave.id in pinned) for wave in waves)


def _full_blip(view: View, wave: Wave, occupied: bool) -> Blip:
    strength = None if wave.is_present else wave.strength
    return Blip(wave.date, strength, occupied, cell_at(view, wave.date).inertia)
