"""The timescape at a glance: one line, with the parties, the waves and what bonds hang on."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.picture.preview import coming_meetings
from metanow.dates import Day, calendar_of, spoken_year
from metanow.rules.dream.bonds import bonds
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history.books import Book, brings_change
from metanow.rules.joined.bonds import hinges
from metanow.rules.joined.travellers import wave_of
from metanow.rules.waves.records import CELLS, TRAVELLERS
from metanow.rules.waves.timescape import line, wave_under
from metanow.views.waves.cards import in_days

_MOST_WAVES = 40
_LABEL_ROOM = 24
"""In hundredths of the width, as every position here is."""


@dataclass(frozen=True)
class StripCrest:
    """A wave. One that is `changing` has carried another history from `began` to where it is."""

    id: str
    at: float
    began: float
    changing: bool


@dataclass(frozen=True)
class StripPin:
    at: float
    label: str


@dataclass(frozen=True)
class Strip:
    """`gap` runs from the next change to the party that it will reach."""

    first: str
    last: str
    crests: tuple[StripCrest, ...]
    pins: tuple[StripPin, ...]
    hinges: tuple[float, ...]
    gap: tuple[float, float] | None
    caption: str


@memoized
def strip(view: View) -> Strip:
    """It keeps no secrets. It compares by content, so equal ones are drawn only once."""
    waves, calendar, starts = line(view), calendar_of(view), [it.start for it in view.scan(CELLS)]
    today = waves[-1].date
    edges = [*(it for it in starts if it < today), today]

    def at(day: Day) -> float:
        return _position(edges, day)

    crests = {
        wave.id: StripCrest(
            wave.id,
            at(wave.date),
            at(wave.origin),
            brings_change(Book(view, wave), Book(view, ahead)),
        )
        for wave, ahead in pairwise(waves[-_MOST_WAVES:])
    }
    parties: dict[Day, list[str]] = {}
    for dreamer in view.all(DREAMERS):
        if dreamer.in_play:
            parties.setdefault(wave_of(view, dreamer).date, []).append(dreamer.name)
    gap, caption = None, ""
    if coming := _next_change(view, crests, parties):
        crest, date, days = coming
        gap, caption = (crest.at, at(date)), f"A change arrives {in_days(days)}"
    first, last = (spoken_year(calendar.year_of(it), calendar) for it in (edges[0], today))
    marked = {at(event.day) for _, bond in bonds(view) for event in hinges(view, bond)}
    pins = _pins([(at(day), names) for day, names in sorted(parties.items())])
    return Strip(first, last, tuple(crests.values()), pins, tuple(sorted(marked)), gap, caption)


def _next_change(
    view: View, crests: Mapping[str, StripCrest], parties: Container[Day]
) -> tuple[StripCrest, Day, int] | None:
    """Return the first changing wave to reach a party, their date, and the days that it takes."""
    for meeting in coming_meetings(view):
        crest = crests.get(meeting.move.wave.id)
        for traveller in filter(None, (view.get(TRAVELLERS, it.id) for it in meeting.travellers)):
            if crest and crest.changing and (date := wave_under(view, traveller).date) in parties:
                return crest, date, meeting.in_days
    return None


def _position(edges: Sequence[Day], day: Day) -> float:
    """Each cell has an equal share of the line, so that deep time does not crowd out the rest."""
    for cell, (start, end) in enumerate(pairwise(edges)):
        if day < end:
            return round(100 * (cell + max(0, day - start) / (end - start)) / (len(edges) - 1), 1)
    return 100


def _pins(parties: Sequence[tuple[float, list[str]]]) -> tuple[StripPin, ...]:
    """Parties that are too close for a label each share that of the first."""
    groups: list[tuple[float, list[str]]] = []
    unlabelled = []
    for at, names in parties:
        if groups and at - groups[-1][0] < _LABEL_ROOM:
            groups[-1][1].extend(names)
            unlabelled.append(StripPin(at, ""))
        else:
            groups.append((at, list(names)))
    labelled = (
        StripPin(at, names[0][:10] + (f" +{len(names) - 1}" if names[1:] else ""))
        for at, names in groups
    )
    return (*labelled, *unlabelled)
