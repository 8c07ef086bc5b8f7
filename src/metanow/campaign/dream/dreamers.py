"""Commands for dreamers and their sheets."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from metanow.base.edits import Edited, note_edit
from metanow.base.records import View
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import DreamerCommand, DreamerName, TableCommand, dreamer_in
from metanow.campaign.dream.worlds import world
from metanow.campaign.fields import Name, NewName, Place, Text, whole
from metanow.campaign.seat import Seat
from metanow.rules.dream import sheets
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.menace import define
from metanow.rules.dream.records import ATTRIBUTES, Destination, Dreamer, Mark, Status, Track
from metanow.rules.dream.table import find_dreamer

Score = Annotated[int, *whole(1, 99)]
Foresight = Annotated[Score, Field(description="Their score in Foresight.")]
Selfhood = Annotated[Score, Field(description="Their score in Selfhood.")]
Empathy = Annotated[Score, Field(description="Their score in Empathy.")]
Points = Annotated[int, *whole(0, 10_000)]


class AddDreamer(TableCommand):
    """Make a dreamer, whose three attributes total at most 10 under the usual rules."""

    do: Literal["add_dreamer"] = "add_dreamer"
    name: Name = Field(description="What they are called.")
    foresight: Foresight
    selfhood: Selfhood
    empathy: Empathy
    home: Place | None = Field(None, description="In Joined, a date where a free wave starts.")

    def permits(self, seat: Seat, view: View) -> bool:
        return dreamer_in(seat, view) is None

    def decide(self, context: CommandContext) -> Reply:
        scores = {attribute: getattr(self, attribute) for attribute in ATTRIBUTES}
        warnings = sheets.check_scores(scores, context.draft.one(DREAM_RULES))
        dreamer = sheets.add(
            context.draft, world(context.draft, context.seat), self.name, scores, self.home
        )
        return {"character": dreamer.id, "warnings": warnings}


class EditDreamer(TableCommand):
    """Correct a sheet. Fields left out stay as they are, and the limit on points does not apply."""

    do: Literal["edit_dreamer"] = "edit_dreamer"
    who: DreamerName
    name: NewName = ""
    foresight: Foresight = 1
    selfhood: Selfhood = 1
    empathy: Empathy = 1
    wakening: Points = Field(0, description="Their Wakening now.")
    entanglement: Points = Field(0, description="Their Entanglement now.")
    wakening_gained: Points = Field(0, description="Wakening ever gained, whatever was lost since.")
    entanglement_gained: Points = Field(
        0, description="Entanglement ever gained, whatever was lost since."
    )
    alienations: list[Text] = Field([], description="All their alienations.")
    painful_truths: list[Text] = Field([], description="All their painful truths.")
    alienations_owed: Points = Field(0, description="Alienations still to be written.")
    painful_truths_owed: Points = Field(0, description="Painful truths still to be written.")
    status: Status = Field(
        "dreaming",
        description="In play, or how they left. Left as it is, it follows a corrected Menace.",
    )
    can_heal: bool = Field(True, description="Whether this story’s heal is left.")
    at: Place | None = Field(None, description="Where their last journey went.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        before = find_dreamer(draft, self.who)
        old = correctable(before)
        new = old | {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in self.given(*old).items()
        }
        note_edit(draft, f"the sheet of {before.name}", old, new)
        at = before.at
        if new["at"] != old["at"]:
            at = world(draft, context.seat).destination(before, self.at) if self.at else None
        sheets.correct(draft, world(draft), before, _corrected(before, new, at))


class RemoveDreamer(TableCommand):
    """Take a dreamer out of the campaign. Their dreams still hold."""

    do: Literal["remove_dreamer"] = "remove_dreamer"
    who: DreamerName

    def decide(self, context: CommandContext) -> None:
        dreamer = find_dreamer(context.draft, self.who)
        context.draft.note(Edited("removed", f"the dreamer {dreamer.name}"))
        sheets.remove(context.draft, world(context.draft), dreamer)


class SitOut(DreamerCommand):
    """Step away from the table and count in no vote or, with `out` false, come back."""

    do: Literal["sit_out"] = "sit_out"
    out: bool = Field(True, description="False: come back to the table.")

    def decide(self, context: CommandContext) -> None:
        sheets.sit_out(
            context.draft, world(context.draft), find_dreamer(context.draft, self.who), self.out
        )


class Define(DreamerCommand):
    """Write a painful truth or an alienation that is owed."""

    do: Literal["define"] = "define"
    kind: Mark = Field(description="Which sort of mark it is.")
    text: Text = Field(description="The mark, in their own words.")

    def decide(self, context: CommandContext) -> None:
        define(context.draft, find_dreamer(context.draft, self.who), self.kind, self.text)


_PLAIN = ("name", *ATTRIBUTES, "status", "can_heal")
_TRACK_FIELDS = {
    "wakening": ("wakening", "wakening_gained", "alienations_owed", "alienations"),
    "entanglement": (
        "entanglement",
        "entanglement_gained",
        "painful_truths_owed",
        "painful_truths",
    ),
}
"""The fields of `edit_dreamer` that make each track, in the order of the track's own."""


def correctable(dreamer: Dreamer) -> dict[str, Any]:
    """Return a sheet as `edit_dreamer` takes it."""
    fields = {key: getattr(dreamer, key) for key in _PLAIN}
    for menace, keys in _TRACK_FIELDS.items():
        fields.update(zip(keys, vars(getattr(dreamer, menace)).values(), strict=True))
    return fields | {"at": dreamer.at.words if dreamer.at else None}


def _corrected(dreamer: Dreamer, fields: dict[str, Any], at: Destination | None) -> Dreamer:
    changes = {key: fields[key] for key in _PLAIN}
    for menace, keys in _TRACK_FIELDS.items():
        changes[menace] = Track(*(fields[key] for key in keys))
    return replace(dreamer, at=at, **changes)
