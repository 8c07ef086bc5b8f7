"""How a what-if is told from the campaign that it was copied from."""

import re
from dataclasses import dataclass

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import edit, note_edit
from metanow.base.records import Kind, View
from metanow.campaign.about import ABOUT

_ENDING = re.compile(r"( \(what if(, day \d+)?\))+$")


@dataclass(frozen=True)
class WhatIf:
    original: str
    """The title that the original had when it was copied."""


WHAT_IF = Kind("what_if", WhatIf)


def what_if_title(title: str, meta_day: int | None) -> str:
    ending = " (what if)" if meta_day is None else f" (what if, day {meta_day})"
    return title[: limits.NAME_LENGTH - len(ending)] + ending


def original_title(view: View) -> str | None:
    """Return the title of the campaign that this is a what-if of, if it is one."""
    if what_if := view.get(WHAT_IF):
        return what_if.original
    # A what-if that 1.0.0 made has only its title to show it.
    title, endings = _ENDING.subn("", view.one(ABOUT).title)
    return title if endings else None


def keep_for_good(draft: Draft) -> None:
    """Make a what-if a campaign like any other."""
    about = draft.one(ABOUT)
    if draft.get(WHAT_IF):
        draft.remove(WHAT_IF)
        note_edit(draft, "the campaign", {"what_if": True}, {"what_if": False})
    edit(draft, ABOUT, about, "the campaign", title=_ENDING.sub("", about.title))
