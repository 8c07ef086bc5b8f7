"""Questions: which are shown, and what each waits for."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import END, View, compound, sortable
from metanow.base.words import listed
from metanow.rules.history.entries import ASKED
from metanow.rules.history.events import event_of, in_order
from metanow.rules.history.records import VERSIONS, Event, Question, Threshold, Version
from metanow.rules.history.versions import beneath, premise, version_of
from metanow.rules.waves.house_rules import WAVES_RULES


@dataclass(frozen=True)
class Asked:
    """A question that is shown, with the ids of the waves whose books hold it."""

    event: Event
    version: Version
    question: Question
    waves: tuple[str, ...]
    waits_for: tuple[str, ...]
    """The causes that are themselves in question."""
    cause_bonus: int = 0
    """What the house rule of that name adds to this question's threshold."""

    @property
    def threshold(self) -> Threshold:
        """As it is shown and rolled against. The stored one leaves out the `cause_bonus`."""
        stored = self.question.threshold
        return replace(stored, value=stored.value + self.cause_bonus)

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
        event = event_of(view, self.event)
        bonus = 0 if unsettled else _cause_bonus(view, event, version)
        return Asked(event, version, version.question, self.waves, unsettled, bonus)


def _cause_bonus(view: View, event: Event, question: Version) -> int:
    bonus = view.one(WAVES_RULES).cause_bonus
    return bonus if bonus and premises_differ(view, event, question) else 0


def premises_differ(view: View, event: Event, question: Version) -> bool:
    """Say whether any cause has another outcome than it had for the version beneath."""
    under = beneath(view, question)
    return any(
        premise(view, question, cause).outcome != premise(view, under, cause).outcome
        for cause in event.all_causes
    )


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
