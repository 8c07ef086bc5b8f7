"""Screens: a template, what it is given, and who may see it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.about import EVERY_GAME, About, Game
from metanow.campaign.context import Snapshot
from metanow.campaign.seat import Seat
from metanow.hosting.viewer import Viewer
from metanow.rules.waves.records import CLOCK

Context = Mapping[str, Any]
Audience = Literal["host", "players", "everyone"]


@dataclass(frozen=True, eq=False)
class PageRequest:
    """One look at a screen: who looks, the campaign at that moment, and the address's query.

    No two are equal, so a live region that is given one is rendered at every push.
    """

    viewer: Viewer
    snapshot: Snapshot
    query: Mapping[str, str]

    @property
    def view(self) -> View:
        return self.snapshot.view

    @property
    def seat(self) -> Seat:
        return self.viewer.seat

    @property
    def keeps_secrets(self) -> bool:
        return not sees_all(self.seat, self.snapshot.about)

    def text(self, name: str) -> str:
        return self.query.get(name, "").strip()

    def number(self, name: str) -> int | None:
        if not (text := self.text(name)):
            return None
        if not re.fullmatch(r"-?[0-9]{1,15}", text):
            raise MetanowError("bad_field", f"{name}: {quote(text)} must be a whole number.")
        return int(text)

    def most(self, at_first: int) -> int:
        """Return how much of a long list to show. A link to the rest of it asks for `most`."""
        return max(at_first, self.number("most") or 0)

    @property
    def today(self) -> int:
        return self.view.one(CLOCK).meta_day

    @property
    def earlier_day(self) -> int | None:
        """The meta day that is looked back at. If an undo has taken it away, today is shown."""
        asked = self.number("day")
        return asked if asked is not None and asked < self.today else None


Gather = Callable[[PageRequest], Context]


def _nothing(_: PageRequest) -> Context:
    return {}


@dataclass(frozen=True)
class Screen:
    """A page, dialog or preview at `/{door}/{slug}/{name}`.

    Screens for different audiences or games may share a name. One with a `tab` is in the
    navigation, in order of `rank`, and the first of those is where a viewer lands.
    """

    name: str
    audience: Audience
    template: str
    context: Gather = _nothing
    games: frozenset[Game] = EVERY_GAME
    tab: str | None = None
    rank: int = 50
    when: Callable[[Seat, About], bool] = lambda *_: True

    def is_for(self, seat: Seat, about: About) -> bool:
        audience = "host" if seat.is_host else "players"
        admitted = about.game in self.games and self.audience in (audience, "everyone")
        return admitted and self.when(seat, about)


def no_such_page() -> MetanowError:
    return MetanowError("no_such_page", "There is no such page. Go back, or check the address.")


def with_gm(_: Seat, about: About) -> bool:
    return about.gm


def without_gm(_: Seat, about: About) -> bool:
    return not about.gm


def sees_all(seat: Seat, about: About) -> bool:
    return seat.is_host or not about.gm


def screens_in(folder: str, games: frozenset[Game], audience: Audience) -> Callable[..., Screen]:
    """Return a maker of screens, each shown by the template of its own name in that folder."""

    def screen(name: str, context: Gather = _nothing, /, **rest: Any) -> Screen:
        template = f"{folder}/{name.replace('-', '_')}.html"
        return Screen(name, audience, template, context, games, **rest)

    return screen


@dataclass(frozen=True)
class Part:
    """What one part of the product adds to the site. `helpers` can be called from any template."""

    screens: Sequence[Screen] = ()
    helpers: Context = field(default_factory=dict)
