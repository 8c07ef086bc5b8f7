"""Anybody may stop play for everybody.

A pause is outside the log and has no happening, so nothing records who asked for it.
"""

from dataclasses import dataclass
from typing import Literal

from metanow.base.errors import MetanowError
from metanow.base.records import Kind, View
from metanow.campaign.command import Command, Vocabulary
from metanow.campaign.context import CommandContext
from metanow.campaign.seat import Seat

# What a table may want to do about whatever made somebody pause. None of it moves the story on.
_NOT_PLAY = (
    *("pause", "resume", "undo", "redo", "sit_out", "set_rules", "add_note", "end_evening"),
    *("edit_", "remove_"),
)


@dataclass(frozen=True)
class Paused:
    pass


PAUSED = Kind("paused", Paused, logged=False)


class _ForAnybody(Command):
    def permits(self, seat: Seat, view: View) -> bool:
        return True


class Pause(_ForAnybody):
    """Stop play for everybody. Who asked is neither shown nor stored."""

    do: Literal["pause"] = "pause"

    def decide(self, context: CommandContext) -> None:
        context.draft.put(PAUSED, Paused())


class Resume(_ForAnybody):
    """Carry on after a pause."""

    do: Literal["resume"] = "resume"

    def decide(self, context: CommandContext) -> None:
        context.draft.remove(PAUSED)


def is_paused(view: View) -> bool:
    return view.get(PAUSED) is not None


def check_unpaused(command: Command, view: View) -> None:
    if is_paused(view) and not command.do.startswith(_NOT_PLAY):
        raise MetanowError("paused", "Play is paused. Resume it once everybody is ready.")


VOCABULARY = Vocabulary([Pause, Resume])
