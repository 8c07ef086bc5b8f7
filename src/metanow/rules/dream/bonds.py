"""Bonds: whom or what each dreamer cannot bear to lose."""

from dataclasses import dataclass
from typing import Literal

from metanow.base.happenings import happening
from metanow.base.records import Kind, View
from metanow.rules.dream.happenings import DreamHappening
from metanow.rules.dream.records import DREAMERS, Dreamer

BondStanding = Literal["safe", "in_doubt", "lost", "saved"]
"""A bond is `saved` if history first had it end, and now spares it or ends it later."""


@dataclass(frozen=True)
class Bond:
    """A player's two answers. In a world with a history, it hangs on an `entity` or an `event`."""

    dreamer: str
    to: str
    why: str = ""
    entity: str | None = None
    event: str | None = None
    known: BondStanding = "safe"
    """What a GM last told its player."""
    shared: BondStanding = "safe"
    """What its player last told the table."""


BONDS = Kind("bond", Bond, lambda it: it.dreamer)


@happening("bond_named")
class BondNamed(DreamHappening):
    who: str
    to: str
    why: str


@happening("bond_shared")
class BondShared(DreamHappening):
    who: str
    to: str
    standing: BondStanding


def bonds(view: View) -> list[tuple[Dreamer, Bond]]:
    """Return them in the order of the table. A campaign with none reads no sheet for it."""
    named = {it.dreamer: it for it in view.scan(BONDS)}
    return [(it, named[it.id]) for it in view.scan(DREAMERS) if it.id in named] if named else []
