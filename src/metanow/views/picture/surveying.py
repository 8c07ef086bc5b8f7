"""The GM's scene: everything on the timescape, secrets and all."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.picture.preview import coming_meetings, coming_steps
from metanow.dates import Day, calendar_of
from metanow.rules.history.books import books_from, brings_change
from metanow.rules.plans.foresight import planned_tomorrow
from metanow.rules.plans.records import JumpStep
from metanow.rules.waves.records import CLOCK, TRAVELLERS, wave_label
from metanow.rules.waves.timescape import cells_with_ends, present, standing, wave_under
from metanow.store.log import Log
from metanow.views.picture.retracing import recent_days, retrace, shifts
from metanow.views.picture.sampling import landmarks, unoriginal_events
from metanow.views.picture.scene import Band, Crest, Pin, PlannedJump, Scene, Threat, colour_of
from metanow.views.plans.telling import step_words
from metanow.views.waves.cards import when


def survey(view: View, log: Log) -> Scene:
    """Of the events it holds only those changed or in question: the rest are read as needed."""
    clock = view.one(CLOCK)
    first_day, days = recent_days(view, log)
    return Scene(
        view.one(ABOUT).title,
        clock.meta_day,
        clock.past,
        present(view).date,
        retrace(view, first_day, days),
        bands=tuple(_bands(view, shifts(days, clock.meta_day))),
        crests=tuple(_crests(view)),
        pins=tuple(_pins(view)),
        events=tuple(unoriginal_events(view)),
        landmarks=tuple(landmarks(view)),
        planned=tuple(_planned(view)),
        calendar=calendar_of(view),
        bygone=clock.meta_day < next(log.latest()).day,
    )


def _bands(view: View, stirred: Mapping[Day, tuple[int, int]]) -> Iterator[Band]:
    for cell, end in cells_with_ends(view):
        before, after = stirred.get(cell.start, (0, 0))
        shift = after - before if after == cell.inertia else 0
        yield Band(cell.start, end, cell.inertia, shift, cell.name)


def _crests(view: View) -> Iterator[Crest]:
    pinned = standing(view)
    tomorrow = {move.wave.id: move.to for move in planned_tomorrow(view).moves}
    calendar = calendar_of(view)
    for book, ahead in pairwise(books_from(view)):
        wave = book.wave
        yield Crest(
            wave.id,
            wave_label(wave, calendar),
            wave.date,
            wave.origin,
            wave.strength,
            changing=brings_change(book, ahead),
            pinned=wave.id in pinned,
            tomorrow=tomorrow.get(wave.id),
        )


def _planned(view: View) -> list[PlannedJump]:
    jumps: list[PlannedJump] = []
    latest: dict[str, int] = {}
    for day, tried in coming_steps(view):
        if tried.refusal:
            continue
        who, words = (
            view.one(TRAVELLERS, tried.traveller),
            step_words(tried.step, calendar_of(view)),
        )
        if isinstance(tried.step, JumpStep):
            latest[who.id] = len(jumps)
            words = f"Planned for {who.name}, {when(day)}: {words}."
            jumps.append(PlannedJump(colour_of(who.number), day, tried.start, tried.date, words))
        elif (place := latest.get(who.id)) is not None:
            jumps[place] = replace(jumps[place], words=f"{jumps[place].words} Then {words}.")
    return jumps


def _pins(view: View) -> Iterator[Pin]:
    threats: dict[str, Threat] = {}
    calendar = calendar_of(view)
    for meeting in coming_meetings(view):
        wave = meeting.move.wave
        for who in meeting.travellers:
            threats.setdefault(
                who.id, Threat(meeting.in_days, wave_label(wave, calendar), wave.strength)
            )
    for who in view.all(TRAVELLERS):
        date = wave_under(view, who).date
        yield Pin(who.name, colour_of(who.number), date, who.embedded, threats.get(who.id))
