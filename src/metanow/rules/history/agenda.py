"""What the GM must decide: the questions that matter most, and why each was raised."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.records import View
from metanow.rules.history.events import in_order
from metanow.rules.history.questions import Asked, Held, held_questions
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


def agenda(view: View, event: Event | None = None) -> Iterator[AgendaItem]:
    """Yield the questions: first those in a history where somebody stands, open before waiting.

    Each is read only when it is reached, since a screen shows a few of what may be thousands.
    """
    names = defaultdict(list)
    for traveller in view.scan(TRAVELLERS):
        names[traveller.wave or PRESENT].append(traveller.name)
    near: list[Held] = []
    far: list[Held] = []
    for held in held_questions(view, event):
        (far if names.keys().isdisjoint(held.waves) else near).append(held)
    for group in (near, far):
        waiting = []
        for held in group:
            standing = tuple(name for wave in held.waves for name in names.get(wave, ()))
            item = AgendaItem(held.read(view), standing)
            if item.asked.state == "open":
                yield item
            else:
                waiting.append(item)
        yield from waiting


def changed_causes(view: View, asked: Asked) -> list[ChangedCause]:
    """Return the causes that put the event in question. With none, a strong wave did."""
    under = beneath(view, asked.version)
    changed = []
    for cause in in_order(view, asked.event.causes):
        before, after = (premise(view, version, cause.id) for version in (under, asked.version))
        if before.outcome != after.outcome or after.unsettled:
            texts = (text_of(view, cause, version) for version in (before, after))
            changed.append(ChangedCause(cause, next(texts), next(texts), after.unsettled))
    return changed
