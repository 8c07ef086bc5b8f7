"""A jump being thought about: the date under the pointer, and what it would do, in words."""

from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.words import count, sentence
from metanow.campaign.picture.preview import JumpPreview, Pace, PaceChange
from metanow.dates import Calendar, Day, Span, spoken
from metanow.rules.waves.outlook import Meeting
from metanow.rules.waves.records import wave_label
from metanow.views.picture.axis import ticks
from metanow.views.picture.scale import Scale
from metanow.views.picture.scene import Scene
from metanow.views.waves.cards import when
from metanow.views.waves.telling import distance_words

_MAGNET = 5
_MOST_LINES = 6


@dataclass(frozen=True)
class PaceRow:
    wave: str
    before: str
    after: str


@dataclass(frozen=True)
class MeetingLine:
    """`shift` compares it with what happens if nobody jumps."""

    words: str
    shift: str
    changing: bool


@dataclass(frozen=True)
class PreviewText:
    """A preview in words. Long lists are cut short, and `rest` says what was left out."""

    landing: str
    refusal: str
    meetings: tuple[MeetingLine, ...]
    paces: tuple[PaceRow, ...]
    rest: str


def date_under(scene: Scene, scale: Scale, x: float, reach: tuple[Day, Day]) -> Day:
    """Pick the date meant by a pointer: a mark close by, or else a round date."""
    marks = [*reach, scene.present, *(it.date for it in scene.crests)]
    marks += [event.date for event in scene.events]
    close = [day for day in marks if abs(scale.x(day) - x) <= _MAGNET]
    start, end = scale.day(x - _MAGNET), scale.day(x + _MAGNET)
    dates = close or [
        tick.day for tick in ticks(start, end, (end - start) / _MAGNET / 2, scene.calendar)
    ]
    day = min(dates, key=lambda day: abs(scale.x(day) - x), default=round(scale.day(x)))
    return min(max(day, scene.past), scene.present)


def tell_preview(preview: JumpPreview, calendar: Calendar) -> PreviewText:
    changed = [change for change in preview.paces if change.before != change.after]
    paces = [change for change in changed if change.before is not None]
    meetings = list(_meetings(preview, calendar))
    steady = len(preview.paces) - len(changed)
    rest = []
    if len(meetings) > _MOST_LINES:
        rest.append(f"Not shown: {count(len(meetings) - _MOST_LINES, 'more meeting')}.")
    if len(paces) > _MOST_LINES:
        rest.append(f"The speed of {count(len(paces) - _MOST_LINES, 'more wave')} changes too.")
    if steady:
        rest.append("The rest keep their speed." if paces else "No wave changes speed.")
    return PreviewText(
        f"{preview.traveller.name} to {spoken(preview.to, calendar)}: "
        f"{_landing(preview, calendar)}.",
        preview.refusal.message if preview.refusal else "",
        tuple(meetings[:_MOST_LINES]),
        tuple(_pace_row(change, calendar) for change in paces[:_MOST_LINES]),
        " ".join(rest),
    )


def _landing(preview: JumpPreview, calendar: Calendar) -> str:
    there = next(change for change in preview.paces if change.wave.date == preview.to)
    return (
        "a new wave starts"
        if there.before is None
        else f"joining {wave_label(there.wave, calendar)}"
    )


def _pace_row(change: PaceChange, calendar: Calendar) -> PaceRow:
    return PaceRow(
        sentence(wave_label(change.wave, calendar)),
        _pace(change.before, calendar),
        _pace(change.after, calendar),
    )


def _pace(pace: Pace | None, calendar: Calendar) -> str:
    return f"{distance_words(pace, calendar)} a day" if isinstance(pace, Span) else str(pace)


def _first_meetings(meetings: tuple[Meeting, ...]) -> dict[str, Meeting]:
    """Return the first wave to reach each traveller, and the first strong one at the present."""
    first: dict[str, Meeting] = {}
    for meeting in meetings:
        for who in meeting.travellers:
            first.setdefault(who.name, meeting)
        if meeting.move.merges and meeting.move.wave.strength:
            first.setdefault("the present", meeting)
    return first


def _meetings(preview: JumpPreview, calendar: Calendar) -> Iterator[MeetingLine]:
    before, after = _first_meetings(preview.meetings_before), _first_meetings(preview.meetings)
    within = f"within {count(preview.days, 'day')}"
    for whom, meeting in after.items():
        wave, was = meeting.move.wave, before.get(whom)
        shift = "new" if was is None else f"was {when(was.in_days)}"
        yield MeetingLine(
            f"{sentence(wave_label(wave, calendar))} (strength {wave.strength}) reaches {whom} "
            f"{when(meeting.in_days)}.",
            "" if was and was.in_days == meeting.in_days else shift,
            wave.strength > 0,
        )
    for whom, was in before.items():
        if whom not in after:
            yield MeetingLine(
                f"No wave reaches {whom} {within}.", f"was {when(was.in_days)}", False
            )
    if not before and not after:
        yield MeetingLine(f"No wave reaches anybody {within}.", "", False)
