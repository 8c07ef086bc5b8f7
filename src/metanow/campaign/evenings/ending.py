"""Ending an evening, and finding one again."""

from dataclasses import dataclass

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.records import View, sortable
from metanow.campaign.context import Snapshot
from metanow.campaign.evenings.records import (
    EVENINGS,
    Evening,
    EveningEnded,
    LostEntity,
    evening_under_way,
    last_evening,
    meta_day_of,
)
from metanow.rules.history.entities.comparing import here_and_now
from metanow.rules.history.journals import journal
from metanow.rules.joined.travellers import readers
from metanow.rules.players.reveals import REVEALS
from metanow.rules.waves.timescape import line


@dataclass(frozen=True)
class EveningSpan:
    """An evening, from the end of the one `before` to its own `end`, where there are such."""

    number: int
    before: Evening | None
    end: Evening | None
    is_latest: bool
    """No later one has ended, so how things stand now belongs with it."""


def end_evening(draft: Draft) -> Evening:
    number, today = evening_under_way(draft), meta_day_of(draft)
    draft.note(EveningEnded(number))
    if today is None:
        return draft.put(EVENINGS, Evening(number, None))
    last_reveal = max((it.number for it in draft.scan(REVEALS)), default=0)
    lines = (next(journal(draft, who.id, newest_first=True), None) for who in readers(draft))
    last_lines = {it.traveller: it.number for it in lines if it}
    return draft.put(EVENINGS, Evening(number, today, last_reveal, last_lines, lost_now(draft)))


@memoized
def lost_now(view: View) -> tuple[LostEntity, ...]:
    lost = {}
    for wave in line(view):
        for it in here_and_now(view, None, wave.date, others=0):
            if it.is_loss:
                entity, since = it.here.entity.id, it.here.since
                reach = None if wave.is_present else wave.date
                lost[entity] = LostEntity(entity, since.day if since else None, reach)
    return tuple(lost.values())


def find_evening(view: View, number: int | None) -> EveningSpan:
    """Left out, it is the last that ended or, if none has, the first."""
    under_way = evening_under_way(view)
    number = max(1, under_way - 1) if number is None else number
    if not 1 <= number <= under_way:
        raise MetanowError(
            "unknown_evening", f"There is no evening {number}. Pick one from 1 to {under_way}."
        )
    before, end = (view.get(EVENINGS, sortable(it)) for it in (number - 1, number))
    return EveningSpan(number, before, end, is_latest=number >= under_way - 1)


def just_ended(snapshot: Snapshot) -> int | None:
    """Return the last evening's number until the next meta day or, in Dream, the next move."""
    last = last_evening(snapshot.view)
    if last is None:
        return None
    fresh = nothing_since(snapshot) if last.meta_day is None else _is_today(snapshot.view, last)
    return last.number if fresh else None


def nothing_since(snapshot: Snapshot) -> bool:
    """Say whether the log ends with an evening. It tells of a GM's hidden commands."""
    return any(isinstance(it, EveningEnded) for it in next(snapshot.log.latest()).happened)


def _is_today(view: View, evening: Evening) -> bool:
    return evening.meta_day == meta_day_of(view)
