"""What a story left unfinished when it ended. However late it is settled, it is that story's."""

from collections import Counter
from collections.abc import Iterable

from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.rules.dream import happenings as h
from metanow.rules.dream.records import DREAMERS, FRAYS, MARK_OF, MENACES, PROPOSED_DREAM
from metanow.rules.joined.happenings import LossEnded
from metanow.rules.joined.records import LOSSES
from metanow.store.log import LogEntry

_Thread = tuple[str, ...]


def tying_up(at_end: View, later: Iterable[LogEntry]) -> list[LogEntry]:
    """Return those of the later entries, given oldest first, that settle what was left open."""
    loose, found = _left_open(at_end), []
    for entry in later:
        threads = map(_settled_by, entry.happened)
        if thread := next((it for it in threads if loose[it] > 0), None):
            loose[thread] -= thread[0] != "fray"  # Several players may tell of one fray.
            loose.update(it for happened in entry.happened for it in _opened_by(happened))
            # A journey that lets a lost dream go is still a new story's.
            if not any(isinstance(it, h.JourneyWent) for it in entry.happened):
                found.append(entry)
    return found


def _left_open(view: View) -> Counter[_Thread]:
    loose = Counter[_Thread](("fray", fray.id) for fray in view.scan(FRAYS))
    loose[("dream",)] = int(view.get(PROPOSED_DREAM) is not None)
    for dreamer in view.all(DREAMERS):
        loose["loss", dreamer.name] = sum(it.dreamer == dreamer.id for it in view.scan(LOSSES))
        for menace in MENACES:
            loose[MARK_OF[menace], dreamer.name] = dreamer.track(menace).owed
    return loose


def _settled_by(it: Happening) -> _Thread:
    match it:
        case h.CameTrue() | h.AttackBackfired() | h.ProposalEnded(subject="dream"):
            return ("dream",)
        case h.FrayTold():
            return "fray", it.fray
        case h.MarkDefined():
            return it.mark, it.who
        case LossEnded():
            return "loss", it.who
    return ()


def _opened_by(it: Happening) -> list[_Thread]:
    if not isinstance(it, h.MenaceGained):
        return []
    return [("fray", it.fray), *([(it.owes, it.who)] if it.owes else [])]
