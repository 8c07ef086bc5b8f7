"""The words for undo and redo, in every interface."""

from metanow.campaign.command import Reply
from metanow.dates import Calendar
from metanow.store.log import Log, LogEntry
from metanow.views.report import step_title

_VERBS = {"undone": "Undid", "redone": "Redid"}


def retracing(verb: str, entry: LogEntry, calendar: Calendar) -> str:
    """Say whose step an undo or a redo touches, and what it was."""
    return f"{verb}, by {entry.author}: {step_title(entry, calendar)}"


def retraced(log: Log, reply: Reply, calendar: Calendar) -> str | None:
    """Say what an undo or a redo did. Given the reply to any other command, return None."""
    for key, verb in _VERBS.items():
        if key in reply and (entry := log.entry(reply[key]["number"])):
            return retracing(verb, entry, calendar)
    return None
