"""Handouts: words that the GM has ready, to reveal when their moment comes."""

from dataclasses import dataclass

from metanow.base.names import find_named, fold
from metanow.base.records import Kind, View, sortable
from metanow.rules.players.reveals import Copy


@dataclass(frozen=True)
class Handout:
    """Its readers see its `name` and `text`. The `notes` are the GM's alone."""

    number: int
    name: str
    text: str
    notes: str = ""

    @property
    def id(self) -> str:
        return f"h{self.number}"

    @property
    def copy(self) -> Copy:
        return Copy(self.name, words=self.text)


HANDOUTS = Kind("handout", Handout, lambda it: it.id, lambda it: sortable(it.number))


def find_handout(view: View, named: str) -> Handout:
    """Find a handout by its id or its name."""
    return view.get(HANDOUTS, fold(named)) or find_named(named, view.all(HANDOUTS), "handout")
