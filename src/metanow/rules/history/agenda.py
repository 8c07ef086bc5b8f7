"""What the GM must decide: the questions that matter most, and why each was raised."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.records import View
from metanow.rules.history.events import in_order
from metanow.rules.history.questions import Asked, Held, held_by, held_questions
from metanow.rules.history.records import Event
from metanow.rules.history.versions import beneath, premise, text_of
from metanow.rules.waves.records import PRESENT, TRAVELLERS


@dataclass(frozen=True)
class ChangedCause:
    """A cause as it was when the event last went unquestioned, and as it is in this history."""

    event: Event
    before: str | None
    after: str | None
    unsettled: bool


@dataclass(frozen=True)
class AgendaItem:
    """A question, and the names of the travellers who stand in a history that holds it."""

    asked: Asked
    standing: tuple[str, ...]


def agenda(
    view: View, event: Event | None = None, *, sorted_within: int | None = None
) -> Iterator[AgendaItem]:
    """Yield the questions: first those in a history where somebody stands, open before waiting.

    Each is read only when it is reached, since a screen shows a few of what may be thousands.
    To find the next open one it may have to read them all, unless it sorts only so many at a time.
    """
    names = defaultdict(list)
    for traveller in view.all(TRAVELLERS):
        names[traveller.wave or PRESENT].append(traveller.name)

    def those(*, near: bool) -> Iterator[Held]:
        held = held_questions(view, event)
        return (it for it in held if names.keys().isdisjoint(it.waves) != near)

    for group in (those(near=True) if event else held_by(view, names), those(near=False)):
        waiting = []
        for number, held in enumerate(group, 1):
            standing = tuple(name for wave in held.waves for name in names.get(wave, ()))
            item = AgendaItem(held.read(view), standing)
            if item.asked.state == "open":
                yield item
            else:
                waiting.append(item)
            if sorted_within and number % sorted_within == 0:
                yield from waiting
                waiting = []
        yield from waiting


def changed_causes(view: View, asked: Asked) -> list[ChangedCause]:
    """Return the causes that put the event in question. With none, a strong wave did."""
    under = beneath(view, asked.version)
    changed = []
    for cause in in_order(view, asked.event.all_causes):
        before, after = (premise(view, version, cause.id) for version in (under, asked.version))
        if before.outcome != after.outcome or after.unsettled:
            texts = (text_of(view, cause, version) for version in (before, after))
            changed.append(ChangedCause(cause, next(texts), next(texts), after.unsettled))
    return changed
