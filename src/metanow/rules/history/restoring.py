"""Putting versions straight into books, as a scenario that was exported in mid-play lists them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.dates import calendar_of, storing_calendar
from metanow.rules.history.answers import as_answered
from metanow.rules.history.books import Book
from metanow.rules.history.entities.changes import GivenChanges, make_new, take_in
from metanow.rules.history.events import effects_of, in_order
from metanow.rules.history.offering import review
from metanow.rules.history.records import (
    VERSIONS,
    Answer,
    Event,
    Question,
    Version,
)
from metanow.rules.history.retold import put_version
from metanow.rules.history.revising import check_reached
from metanow.rules.waves.records import Wave, wave_label

HowMade = Literal["rewritten", "open", Answer]
"""How a version came to be: by a deed or a rewrite, or as a question, open or answered."""


def restore_version(
    draft: Draft,
    event: Event,
    standing: HowMade,
    text: str | None,
    given: GivenChanges,
    *,
    over: Version,
    to: Version | None,
    premises: Iterable[Version],
    question: Question,
    waves: Sequence[Wave],
) -> Version:
    """Make a version, and write it in the books of just these waves. Then call `make_books_fit`."""
    for other in filter(None, (over, to)):
        if other.event != event.id or other.unsettled:
            raise MetanowError(
                "bad_field", f"`over` and `to` must be settled versions of {quote(event.title)}."
            )
    make_new(draft, given)
    number = draft.next_number("version")
    version = Version(
        event.id,
        number,
        "question",
        reads_as=over.reads_as,
        outcome=number,
        beneath=over.number,
        by=wave_label(waves[-1], storing_calendar(draft)) if waves else "an earlier wave",
        question=question,
    )
    if standing == "rewritten":
        version = as_answered(draft, event, version, "breaks", text, given)
        version = replace(version, made="rewrite", question=None)
    elif standing != "open":
        version = as_answered(draft, event, version, standing, text, given, to)
        version = replace(version, question=replace(question, answer=standing, answered_on=0))
    put_version(draft, replace(version, premises={it.event: it.number for it in premises}))
    event, _ = take_in(draft, event, given)
    for wave in waves:
        book = Book(draft, wave)
        check_reached(book, event, calendar_of(draft))
        book.write(event, version)
    return version


def make_books_fit(draft: Draft, versions: Sequence[Version]) -> None:
    """Put in question whatever does not fit these versions, as after an edit of the file."""
    events = {it.id: it for it in in_order(draft, {version.event for version in versions})}
    for version in (draft.one(VERSIONS, str(it.number)) for it in versions):
        causes = events[version.event].all_causes
        kept = {cause: number for cause, number in version.premises.items() if cause in causes}
        draft.put(VERSIONS, replace(version, premises=kept))
    effects = (effect.id for event in events.values() for effect in effects_of(draft, event))
    review(draft, {*events, *effects})
