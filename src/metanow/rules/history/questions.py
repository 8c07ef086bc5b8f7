"""Questions: which are shown, and what each waits for."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import END, View, compound, sortable
from metanow.base.words import listed
from metanow.rules.history.entries import ASKED
from metanow.rules.history.events import event_of, in_order
from metanow.rules.history.records import VERSIONS, Event, Question, Version
from metanow.rules.history.versions import premise, version_of


@dataclass(frozen=True)
class Asked:
    """A question that is shown, with the ids of the waves whose books hold it."""

    event: Event
    version: Version
    question: Question
    waves: tuple[str, ...]
    waits_for: tuple[str, ...]
    """The causes that are themselves in question."""

    @property
    def id(self) -> str:
        return self.version.id

    @property
    def state(self) -> Literal["open", "waiting"]:
        return "waiting" if self.waits_for else "open"


class Held(NamedTuple):
    """A question that is shown, as far as the books tell of it. `read` looks up the rest."""

    event: str
    number: int
    waves: tuple[str, ...]

    def read(self, view: View) -> Asked:
        version = version_of(view, self.event, self.number)
        assert version.question
        unsettled = tuple(c for c in version.premises if premise(view, version, c).unsettled)
        return Asked(event_of(view, self.event), version, version.question, self.waves, unsettled)


def held_questions(view: View, event: Event | None = None) -> Iterator[Held]:
    """Yield the questions that a book holds, in the order of their events, then as raised."""
    return _held(view, event.rank if event else "")


def count_questions(view: View) -> int:
    return view.count_orders(ASKED)


def held_by(view: View, waves: Iterable[str]) -> Iterator[Held]:
    """Yield, in the same order, the questions that the books of these waves hold."""

    def places_in(wave: str) -> Iterator[str]:
        return map(ASKED.order, view.scan_keyed(ASKED, compound(wave)))

    for place, _ in groupby(heapq.merge(*map(places_in, waves))):
        yield from _held(view, place)


def shown_questions(view: View, event: Event | None = None) -> Iterator[Asked]:
    return (held.read(view) for held in held_questions(view, event))


def _held(view: View, prefix: str) -> Iterator[Held]:
    entries = view.scan(ASKED, prefix, prefix + END)
    for (event_id, number), held in groupby(entries, lambda entry: (entry.event, entry.version)):
        yield Held(event_id, number, tuple(entry.wave for entry in held))


def as_shown(view: View, version: Version) -> Asked | None:
    held = _held(view, event_of(view, version.event).rank + sortable(version.number))
    return next((it.read(view) for it in held), None)


def find_question(view: View, named: str) -> Asked:
    version = view.get(VERSIONS, fold(named).removeprefix("v"))
    if asked := version and as_shown(view, version):
        return asked
    raise MetanowError(
        "unknown_question",
        f"There is no question {quote(named)} to decide. It may have been settled: look again.",
    )


def question_on(view: View, event: Event) -> Asked:
    """Return the first open question on the event or, if there is none, the first waiting one."""
    if shown := list(shown_questions(view, event)):
        return min(shown, key=lambda asked: asked.state != "open")
    raise MetanowError(
        "unknown_question",
        f"{quote(event.title)} is not in question. To change it anyway, rewrite it.",
    )


def check_open(view: View, asked: Asked) -> None:
    if asked.waits_for:
        causes = listed(quote(cause.title) for cause in in_order(view, asked.waits_for))
        raise MetanowError(
            "question_waiting", f"{quote(asked.event.title)} waits for {causes}. Decide that first."
        )
