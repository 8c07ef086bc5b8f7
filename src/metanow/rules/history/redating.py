"""Moving events: to another date, or to another place among the events of their own."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.base.words import listed
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.history.books import books_from
from metanow.rules.history.entities.roles import recast
from metanow.rules.history.offering import review
from metanow.rules.history.records import EVENTS, ORIGINAL, Event, Version
from metanow.rules.history.versions import text_of


def redate(draft: Draft, was: Event, event: Event) -> None:
    """Books that no longer reach it drop it. Those that now do follow the nearest that did."""
    held = {book.wave.id: book.version(event.id) for book in books_from(draft, was.day)}
    nearest = next(iter(held.values()), Version(event.id))
    for book in books_from(draft):
        version = held.get(book.wave.id, nearest)
        book.write(event, version if book.reaches(event) else Version(event.id))
    happened = any(text_of(draft, event, version) for version in held.values())
    if event.brought_about and happened and not any(b.text(event) for b in books_from(draft)):
        calendar = calendar_of(draft)
        raise MetanowError(
            "not_reached",
            f"No history in which {quote(event.title)} happened has reached "
            f"{spoken(event.date, calendar)}, so it "
            "would vanish. Pick an earlier date, or remove the event.",
        )


def lost_by_redating(view: View, was: Event, event: Event) -> list[str]:
    """Say what the waves would lose for good that have reached its old date, but not its new.

    Such a wave meets the event again, and takes it as the first book ahead tells it.
    """
    books = books_from(view, was.day)
    ahead = next((it.version(event.id) for it in books if it.reaches(event)), Version(event.id))
    dropped = (it.version(event.id) for it in books if not it.reaches(event))
    lost = {it.reads_as: it for it in dropped if it.number != ORIGINAL}
    lost.pop(ahead.reads_as, None)
    return [_in_words(view, event, version) for version in lost.values()]


def _in_words(view: View, event: Event, version: Version) -> str:
    text = text_of(view, event, version)
    what = {"deed": f"the deed by {version.by}", "rewrite": "the rewrite"}
    reading = quote(text) if text else "that it did not happen"
    return f"{what.get(version.made, 'the answer')} ({reading})"


def would_lose(event: Event, lost: list[str], calendar: Calendar, *, reorder: bool) -> MetanowError:
    return MetanowError(
        "would_lose",
        f"Dating {quote(event.title)} {spoken(event.date, calendar)} would cancel "
        f"{listed(lost)}: no wave that "
        "carries that has reached the new date. Keep an earlier date, or `confirm` the change.",
        retry={"label": "Change the date anyway", "fields": {"confirm": True, "reorder": reorder}},
    )


def put_before(draft: Draft, cause: Event, effect: Event) -> None:
    """Move an event to just before another of its date, along with what it depends on there."""
    between = list(draft.scan(EVENTS, effect.rank, cause.rank + " "))
    moving = {cause.id}
    for event in reversed(between):
        if event.id in moving:
            moving.update(event.all_causes)
    if effect.id in moving:
        raise MetanowError(
            "bad_cause",
            f"{quote(cause.title)} depends on {quote(effect.title)}, so it cannot be its cause "
            "too. Remove that link first.",
        )
    reordered = sorted(between, key=lambda event: event.id not in moving)
    books = books_from(draft, cause.day)
    for event, ousted in zip(reordered, between, strict=True):
        moved = draft.put(EVENTS, replace(event, position=ousted.position or ousted.number))
        for book in books:
            book.write(moved, book.version(moved.id))
    # A birth or a death may now come before, or after, an event that features the same person.
    review(draft, recast(draft, [event.id for event in between]))
