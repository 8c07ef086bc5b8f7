"""Undo and redo."""

from typing import Literal

from typing_extensions import TypedDict

from metanow.base.errors import MetanowError
from metanow.campaign.command import Command, Reply
from metanow.store.log import Log, LogEntry


class EntryHeading(TypedDict):
    number: int
    meta_day: int
    by: str
    command: Reply


class Retrace(Command):
    """A command that applies stored entries. It runs no rule and rolls no die."""

    guarded = True

    def retrace(self, log: Log) -> Reply:
        raise NotImplementedError


class Undo(Retrace):
    """Take back the last command."""

    do: Literal["undo"] = "undo"

    def retrace(self, log: Log) -> Reply:
        entry = log.to_undo()
        if entry is None:
            raise MetanowError("nothing_to_undo", "Nothing to undo: this is where play began.")
        log.undo(entry.step)
        return {"undone": entry_heading(entry)}


class Redo(Retrace):
    """Bring back the last command that was undone, with the same dice."""

    do: Literal["redo"] = "redo"

    def retrace(self, log: Log) -> Reply:
        entry = log.to_redo()
        if entry is None:
            raise MetanowError(
                "nothing_to_redo", "Nothing to redo: only what was just undone can be."
            )
        log.redo(entry.step)
        return {"redone": entry_heading(entry)}


def entry_heading(entry: LogEntry) -> EntryHeading:
    return {
        "number": entry.number,
        "meta_day": entry.day,
        "by": entry.author,
        "command": entry.command,
    }
