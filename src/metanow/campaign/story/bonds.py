"""Commands for bonds."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pydantic import Field

from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import possessive
from metanow.campaign.about import ABOUT
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import DreamerCommand, DreamerName, TableCommand
from metanow.campaign.fields import Id, Label, Notes
from metanow.campaign.joined.command import JOINED
from metanow.campaign.seat import Seat
from metanow.rules.dream.bonds import BONDS, Bond, BondNamed, BondShared, BondStanding
from metanow.rules.dream.records import Dreamer
from metanow.rules.dream.table import find_dreamer
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.records import Event
from metanow.rules.joined.bonds import BondRevealed, as_known, find_tie, standing_of, tied


def bond_of(view: View, dreamer: Dreamer) -> Bond:
    if bond := view.get(BONDS, dreamer.id):
        return bond
    raise MetanowError("no_bond", f"{dreamer.name} has no bond. Name one first.")


def known_to_player(view: View, bond: Bond) -> BondStanding:
    return as_known(view, bond) if view.one(ABOUT).gm else standing_of(view, bond)


class SetBond(DreamerCommand):
    """Name a dreamer's bond, whom or what they cannot bear to lose, in place of any other."""

    do: Literal["set_bond"] = "set_bond"
    to: Label = Field("", description="Whom or what it is to. Left out, the name of the `tie`.")
    why: Notes = Field("", description="The answer to the second question, in their own words.")
    tie: Id | None = Field(
        None,
        description="In Joined, the person, place or event that it hangs on. "
        "Left out, any that has the name given in `to`.",
    )

    def permits(self, seat: Seat, view: View) -> bool:
        """A refused `tie` would tell a player what a GM's history does not hold."""
        return super().permits(seat, view) and not (self.tie and view.one(ABOUT).gm)

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        dreamer, tie = find_dreamer(draft, self.who), self._tie(draft)
        to = self.to or (tie.title if isinstance(tie, Event) else tie.name if tie else "")
        if not to:
            raise MetanowError("bad_field", "Say whom or what the bond is to.")
        old = draft.get(BONDS, dreamer.id)
        bond = tied(Bond(dreamer.id, to, self.why), tie)
        if old and old.to == to:
            # Rewording the reason keeps what was told of it, and any tie that a GM has made.
            bond = replace(tied(old, tie) if self.tie else old, why=self.why)
        draft.put(BONDS, bond)
        if not old or (old.to, old.why) != (to, self.why):
            draft.note(BondNamed(dreamer.name, to, self.why))
        else:
            draft.note(Edited("changed", f"{possessive(dreamer.name)} bond"))

    def _tie(self, view: View) -> Entity | Event | None:
        if view.one(ABOUT).game != "joined":
            if self.tie:
                raise MetanowError(
                    "wrong_game", "A tie needs a history, as in Joined. Leave it out."
                )
            return None
        if self.tie:
            return find_tie(view, self.tie)
        with suppress(MetanowError):
            return find_tie(view, self.to) if self.to else None
        return None


class RemoveBond(DreamerCommand):
    """Take a dreamer's bond off their sheet."""

    do: Literal["remove_bond"] = "remove_bond"

    def decide(self, context: CommandContext) -> None:
        dreamer = find_dreamer(context.draft, self.who)
        context.draft.remove(BONDS, bond_of(context.draft, dreamer).dreamer)
        context.draft.note(Edited("removed", f"{possessive(dreamer.name)} bond"))


class RevealBond(TableCommand):
    """As the GM, tell one player how their bond now stands."""

    games = JOINED

    do: Literal["reveal_bond"] = "reveal_bond"
    who: DreamerName

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        dreamer = find_dreamer(draft, self.who)
        bond = bond_of(draft, dreamer)
        bond = draft.put(BONDS, replace(bond, known=standing_of(draft, bond)))
        draft.note(BondRevealed(dreamer.name, bond.to, bond.known))


class ShareBond(DreamerCommand):
    """Tell the table how a dreamer's bond stands, as far as its player knows."""

    games = JOINED

    do: Literal["share_bond"] = "share_bond"

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        dreamer = find_dreamer(draft, self.who)
        bond = bond_of(draft, dreamer)
        bond = draft.put(BONDS, replace(bond, shared=known_to_player(draft, bond)))
        draft.note(BondShared(dreamer.name, bond.to, bond.shared))
