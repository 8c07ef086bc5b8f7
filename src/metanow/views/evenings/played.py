"""What an evening came to, from the log: deeds, changes and losses. It keeps no secrets."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, takewhile

from metanow.base.happenings import Happening
from metanow.base.names import fold
from metanow.base.records import View
from metanow.base.words import count, listed, stopped
from metanow.campaign.context import Snapshot
from metanow.campaign.evenings.ending import EveningSpan
from metanow.campaign.evenings.records import EveningEnded, meta_day_of
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.dream import happenings as dream
from metanow.rules.dream.records import DREAMS
from metanow.rules.history import happenings as history
from metanow.rules.history.entities.happenings import Fall, Fell
from metanow.rules.history.records import EVENTS
from metanow.rules.history.wording import reads_with_title
from metanow.rules.waves.happenings import WaveBroke
from metanow.store.log import Log
from metanow.views.evenings.losses import losses
from metanow.views.evenings.summary import Lines
from metanow.views.telling import tell

_TOLD_AS_THEY_ARE = (dream.FrayTold, dream.MarkDefined)
_READ = (
    *_TOLD_AS_THEY_ARE,
    EveningEnded,
    Fell,
    WaveBroke,
    dream.CameTrue,
    dream.StatusChanged,
    history.Answered,
    history.DeedDone,
    history.DeedPutBack,
    history.HistoryAsserted,
    history.Rewritten,
)


def as_played(snapshot: Snapshot, span: EveningSpan) -> Lines:
    view, happened = snapshot.view, _happened_in(snapshot.log, span)
    calendar = calendar_of(view)
    left = (it for it in happened if isinstance(it, dream.StatusChanged))
    marks = (it for it in happened if isinstance(it, _TOLD_AS_THEY_ARE))
    # In Joined a dream is a deed, and is told as one.
    dreams = _dreams(view, happened) if meta_day_of(view) is None else ()
    return {
        "Deeds": _deeds(happened),
        "Dreams": dreams,
        "What changed": [*_breaks(happened, calendar), *_changes(view, happened)],
        "What it cost": _told(marks, calendar),
        "Who was lost": [*losses(view, span), *_told(left, calendar)],
    }


def _happened_in(log: Log, span: EveningSpan) -> list[Happening]:
    """Return what matters of it, oldest first. Setting a campaign up is no part of an evening."""
    played = (entry for entry in log.latest_with(_READ) if entry.step)
    happened: Iterable[Happening] = (it for entry in played for it in reversed(entry.happened))
    if span.end:
        happened = dropwhile(lambda it: it != EveningEnded(span.number), happened)
    return list(takewhile(lambda it: it != EveningEnded(span.number - 1), happened))[::-1]


def _told(happened: Iterable[Happening], calendar: Calendar) -> Iterator[str]:
    return (next(tell(it, calendar)).text for it in happened)


def _deeds(happened: Sequence[Happening]) -> Iterator[str]:
    stands: dict[tuple[str, str | None], bool] = {}
    for it in happened:
        if isinstance(it, history.DeedDone | history.DeedPutBack):
            stands[it.shift.event, it.shift.after] = True
        elif isinstance(it, history.HistoryAsserted):
            stands |= {(shift.event, shift.before): False for shift in it.wiped}
    for it in happened:
        if isinstance(it, history.DeedDone):
            wiped = "" if stands[it.shift.event, it.shift.after] else " A wave has wiped this."
            yield f"{it.name}, {it.shift.date}: {_reads(it.shift)}{wiped}"


def _dreams(view: View, happened: Sequence[Happening]) -> Iterator[str]:
    for it in happened:
        if isinstance(it, dream.CameTrue) and (now := view.get(DREAMS, it.dream)):
            yield f"{it.who}: {stopped(now.text)}{'' if now.holds else ' This no longer holds.'}"


def _reads(shift: history.Shift) -> str:
    return stopped(reads_with_title(shift.title, shift.after))


def _change(shift: history.Shift) -> str:
    if shift.after in (None, shift.title):
        return f"{shift.date}: {_reads(shift)}"
    return f"{shift.date}, “{shift.title}”: {_reads(shift)}"


def _fall(view: View, fall: Fall) -> str:
    event = view.get(EVENTS, fold(fall.event))
    when = f"{spoken(event.date, calendar_of(view))}: " if event else ""
    return when + reads_with_title(fall.title, None)


def _changes(view: View, happened: Sequence[Happening]) -> Iterable[str]:
    """Tell each event once, as it was last decided, earliest first."""
    latest: dict[str, str] = {}
    for it in happened:
        if isinstance(it, history.Answered | history.Rewritten):
            if it.shift.before != it.shift.after:
                latest[it.shift.event] = _change(it.shift)
        elif isinstance(it, Fell):
            latest |= {fall.event: _fall(view, fall) for fall in it.falls}
            if more := it.questions - len(it.falls):
                latest[it.falls[-1].event] += f" Nor did {count(more, 'later event')}."
    events = filter(None, (view.get(EVENTS, fold(it)) for it in latest))
    dated = [latest.pop(it.id) for it in sorted(events, key=EVENTS.order) if it.id in latest]
    return [*dated, *latest.values()]


def _breaks(happened: Sequence[Happening], calendar: Calendar) -> Iterator[str]:
    for it in happened:
        if isinstance(it, WaveBroke) and it.is_felt:
            whom = listed(it.names) or "the present"
            outcome = ""
            if it.transformed:
                those = "them" if it.transformed == it.names else listed(it.transformed)
                outcome = f", and transformed {those}"
            yield f"{spoken(it.reached.date, calendar)}: A wave broke over {whom}{outcome}."
