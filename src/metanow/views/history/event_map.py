"""A small map of one event: its causes and its effects, two steps each way."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Literal

from metanow.base.records import END, View, compound
from metanow.rules.history.events import in_order
from metanow.rules.history.records import LINKS, ORIGINAL, Event
from metanow.rules.history.world import Fact, local_fact

_MOST_IN_COLUMN = 5
_MOST_READ = 60


@dataclass(frozen=True)
class Node:
    """An event as its own date has it. It is broken if its outcome is not the one it first had."""

    event: Event
    state: Literal["holds", "in-question", "broken"]
    words: str


@dataclass(frozen=True)
class Column:
    """`step` is how many links it lies after the event, or before it if negative."""

    step: int
    nodes: Sequence[Node]
    more: bool = False


@dataclass(frozen=True)
class Thread:
    """A link from one column to the next. Its ends are in rows, down from the map's middle."""

    start: float
    end: float
    state: str
    needed: bool


@dataclass(frozen=True)
class EventMap:
    """There is a set of `threads` between each two columns."""

    columns: Sequence[Column]
    threads: Sequence[Sequence[Thread]]

    @property
    def rows(self) -> int:
        return max(len(column.nodes) for column in self.columns)


def event_map(view: View, event: Event) -> EventMap | None:
    """Return nothing for an event with no links."""

    def effects(cause: Event) -> Iterable[str]:
        links = view.scan(LINKS, compound(cause.id), compound(cause.id) + END)
        return (link.effect for link in links)

    middle = Column(0, [_node(local_fact(view, event))])
    before = _outwards(view, middle, -1, lambda it: it.all_causes)
    columns = [*reversed(before), middle, *_outwards(view, middle, 1, effects)]
    if len(columns) == 1:
        return None
    return EventMap(columns, [_threads(*pair) for pair in pairwise(columns)])


def _outwards(
    view: View, column: Column, way: int, linked: Callable[[Event], Iterable[str]]
) -> list[Column]:
    """Of too many for a column, those that do not hold are shown first."""
    columns: list[Column] = []
    for step in (way, 2 * way):
        nearer = {it.event.id for it in column.nodes}
        ids = (it for node in column.nodes for it in linked(node.event) if it not in nearer)
        events = in_order(view, set(islice(ids, _MOST_READ)))
        if not events:
            break
        nodes = [_node(local_fact(view, it)) for it in events]
        kept = sorted(nodes, key=lambda it: it.state == "holds")[:_MOST_IN_COLUMN]
        column = Column(step, [it for it in nodes if it in kept], len(nodes) > len(kept))
        columns.append(column)
    return columns


def _node(fact: Fact) -> Node:
    event, version = fact.event, fact.version
    if version.unsettled:
        return Node(event, "in-question", "in question")
    if fact.text is None:
        return Node(event, "broken", "did not happen")
    if version.outcome == ORIGINAL or event.brought_about:
        return Node(event, "holds", "bent" if version.answer == "bends" else "holds")
    return Node(event, "broken", "went otherwise")


def _threads(causes: Column, effects: Column) -> list[Thread]:
    return [
        Thread(
            row - (len(causes.nodes) - 1) / 2,
            other_row - (len(effects.nodes) - 1) / 2,
            cause.state,
            _needs(effect.event, cause.event),
        )
        for row, cause in enumerate(causes.nodes)
        for other_row, effect in enumerate(effects.nodes)
        if cause.event.id in effect.event.all_causes
    ]


def _needs(effect: Event, cause: Event) -> bool:
    turned = {*cause.changes.begins, *cause.changes.ends}
    return cause.id in effect.needs or not turned.isdisjoint(effect.needs_entities)
