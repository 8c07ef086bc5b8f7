"""What a jump would do, found by making it on a draft that is thrown away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask, Reply
from metanow.campaign.context import Snapshot
from metanow.campaign.fields import JumpTarget, TravellerName
from metanow.campaign.waves.command import read_place
from metanow.dates import Calendar, Day, Span, calendar_of, written
from metanow.rules.plans.following import Tried
from metanow.rules.plans.foresight import foresight, planned_meetings, planned_tomorrow
from metanow.rules.plans.records import plans_under_way
from metanow.rules.waves import travel
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.outlook import Meeting
from metanow.rules.waves.records import Traveller, Wave, wave_label
from metanow.rules.waves.timescape import find_traveller, line, wave_under

Pace = Span | Literal["pinned", "overrun"]
"""How far a wave heads tonight, or why it does not run."""

_MOST_DAYS = 100
_MOST_MOVES = 3000


@dataclass(frozen=True)
class PaceChange:
    """`before` is None for the wave that the landing starts."""

    wave: Wave
    before: Pace | None
    after: Pace


@dataclass(frozen=True)
class JumpPreview:
    """With a `refusal`, the rest tells what forcing the jump would do."""

    traveller: Traveller
    to: Day
    reach: tuple[Day, Day]
    refusal: MetanowError | None
    paces: tuple[PaceChange, ...]
    days: int
    """How far ahead the meetings were looked for."""
    meetings: tuple[Meeting, ...]
    meetings_before: tuple[Meeting, ...]


def preview_jump(
    view: View, who: str, typed: str, companions: Sequence[Traveller] = ()
) -> JumpPreview:
    """Preview a jump, or refuse one that not even force could make."""
    traveller = find_traveller(view, who)
    to = read_place(view, typed, wave_under(view, traveller).date)
    draft = Draft(view)
    for going in (traveller, *companions):
        travel.jump(draft, TimescapeListener(), going, to, force=True)
    before, after, days = _paces(view), _paces(draft), days_in_view(draft)
    return JumpPreview(
        traveller,
        to,
        travel.reach(view, traveller),
        _refusal(view, traveller, to),
        tuple(PaceChange(wave, before.get(wave.id), after[wave.id]) for wave in line(draft)),
        days,
        planned_meetings(draft, days),
        planned_meetings(view, days),
    )


def coming_steps(view: View) -> tuple[tuple[int, Tried], ...]:
    return foresight(view, days_in_view(view)).steps if plans_under_way(view) else ()


@memoized
def coming_meetings(view: View) -> tuple[Meeting, ...]:
    return planned_meetings(view, days_in_view(view))


def days_in_view(view: View) -> int:
    """Look less far down a crowded line, so that a preview keeps up with typing."""
    return max(2, min(_MOST_DAYS, _MOST_MOVES // len(line(view))))


def _refusal(view: View, traveller: Traveller, to: Day) -> MetanowError | None:
    try:
        travel.check_jump(view, traveller, to)
    except MetanowError as refusal:
        return refusal
    return None


def _paces(view: View) -> dict[str, Pace]:
    paces: dict[str, Pace] = {wave.id: "overrun" for wave in line(view)}
    for move in planned_tomorrow(view).moves:
        if move.wave.id in paces:
            paces[move.wave.id] = "pinned" if move.pinned else move.distance
    return paces


class SpeedState(TypedDict):
    """`before` is null for the wave that the landing starts."""

    wave: str
    date: str
    before: str | None
    after: str


class MeetingState(TypedDict):
    in_days: int
    wave: str
    strength: int
    date: str
    travellers: list[str]
    present: bool


class JumpPreviewReply(TypedDict):
    """A `refusal` has a `code` and a `message`. The rest then tells what forcing it would do."""

    to: str
    reach: list[str]
    refusal: Reply | None
    speeds: list[SpeedState]
    days: int
    meetings: list[MeetingState]
    meetings_before: list[MeetingState]


class PreviewJump(Ask):
    """What a jump would do to every wave's speed, and who would be reached when."""

    games = WITH_TIMESCAPE
    ask: Literal["preview_jump"] = "preview_jump"
    who: TravellerName
    to: JumpTarget

    def answer(self, snapshot: Snapshot) -> JumpPreviewReply:
        preview = preview_jump(snapshot.view, self.who, self.to)
        calendar = calendar_of(snapshot.view)
        return {
            "to": written(preview.to, calendar),
            "reach": [written(day, calendar) for day in preview.reach],
            "refusal": preview.refusal.reply()["error"] if preview.refusal else None,
            "speeds": [_speed(change, calendar) for change in preview.paces],
            "days": preview.days,
            "meetings": [_meeting(meeting, calendar) for meeting in preview.meetings],
            "meetings_before": [_meeting(meeting, calendar) for meeting in preview.meetings_before],
        }


def _speed(change: PaceChange, calendar: Calendar) -> SpeedState:
    return {
        "wave": wave_label(change.wave, calendar),
        "date": written(change.wave.date, calendar),
        "before": str(change.before) if change.before else None,
        "after": str(change.after),
    }


def _meeting(meeting: Meeting, calendar: Calendar) -> MeetingState:
    return {
        "in_days": meeting.in_days,
        "wave": wave_label(meeting.move.wave, calendar),
        "strength": meeting.move.wave.strength,
        "date": written(meeting.move.to, calendar),
        "travellers": [who.name for who in meeting.travellers],
        "present": meeting.move.merges,
    }
