"""Offering versions to books, in a sweep or a recheck, so that every version fits its book."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.dates import Day, storing_calendar
from metanow.rules.history.books import Book, books_from
from metanow.rules.history.events import Worklist, effects_of, events_between, in_order
from metanow.rules.history.falling import let_fall, note_falls
from metanow.rules.history.happenings import MOST_LISTED, QuestionsRaised
from metanow.rules.history.questions import as_shown
from metanow.rules.history.records import ORIGINAL, VERSIONS, Event, Question, Threshold, Version
from metanow.rules.history.retold import put_version
from metanow.rules.history.settling import drop_moot
from metanow.rules.history.versions import beneath, settled, version_of
from metanow.rules.waves import rolls
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.records import CLOCK, Wave, wave_label
from metanow.rules.waves.timescape import cell_at


def sweep(book: Book[Draft], after: Day, ahead: Sequence[Wave]) -> tuple[int, list[Version]]:
    """Offer a wave that has moved each event that it passed, in the version of the book ahead.

    Return how many events that was, and the questions raised.
    """
    passed, raised = 0, []
    for event, offered in _versions_ahead(book.view, after + 1, book.wave.date, ahead):
        passed += 1
        fitting = _first_that_fits(book, event, offered)
        key_sweep = event.key and _threshold(book, event).value >= 1
        if fitting and fitting.unsettled:
            taken = _share(book, event, fitting, key_sweep)
        elif fitting and not key_sweep:
            taken = fitting
        else:
            taken = _raise(book, event, fitting or settled(book.view, offered), key_sweep)
            raised.append(taken)
        if taken.number != ORIGINAL:
            book.write(event, taken)
    return passed, raised


def recheck(doubts: Iterable[tuple[Book[Draft], Iterable[Event]]]) -> list[Version]:
    """Offer books their own versions again, latest wave first, and return the questions raised.

    Everything fitted before, so only the events in doubt and their effects need a visit.
    """
    raised: dict[tuple[object, ...], Version] = {}
    for book, events in sorted(doubts, key=lambda doubt: -doubt[0].wave.date):
        worklist = Worklist(filter(book.reaches, events))
        for event in worklist:
            own = book.version(event.id)
            taken = _first_that_fits(book, event, own)
            if taken is None:
                over = settled(book.view, own)
                case = (event.id, over.number, *(book.version(c).outcome for c in event.all_causes))
                same = raised.get(case)
                taken = _share(book, event, same) if same else _raise(book, event, over)
                raised[case] = taken
            if taken.number != own.number:
                book.write(event, taken)
                worklist.add(filter(book.reaches, effects_of(book.view, event)))
    return list(raised.values())


def recheck_everywhere(draft: Draft, event_ids: Iterable[str]) -> list[Version]:
    events = in_order(draft, event_ids)
    return recheck((book, events) for book in books_from(draft, events[0].day)) if events else []


def review(draft: Draft, event_ids: Collection[str]) -> None:
    """Follow up an edit that has given these events other causes, or other needs."""
    drop_moot(draft, in_order(draft, event_ids))
    announce(draft, recheck_everywhere(draft, event_ids))


def announce(draft: Draft, raised: Iterable[Version]) -> None:
    """End a change to history: let fall what must, and tell of the new questions that are left."""
    note_falls(draft, let_fall(draft))
    shown = [asked for version in raised if (asked := as_shown(draft, version))]
    titles = [asked.event.title for asked in shown if asked.state == "open"]
    if shown:
        named = tuple(dict.fromkeys(titles))[:MOST_LISTED]
        draft.note(QuestionsRaised(named, len(titles), len(shown) - len(titles)))


def _versions_ahead(
    view: View, first: Day, last: Day, ahead: Sequence[Wave]
) -> Iterator[tuple[Event, Version]]:
    """Each event is read from the first wave ahead that has reached it. Beyond lie originals."""
    for wave in (*ahead, None):
        if first > last:
            return
        end = min(wave.date, last) if wave else last
        numbers = Book(view, wave).numbers(first, end) if wave else {}
        for event in events_between(view, first, end):
            yield event, version_of(view, event.id, numbers.get(event.id, ORIGINAL))
        first = max(first, end + 1)


def _first_that_fits(book: Book[View], event: Event, version: Version) -> Version | None:
    while not book.fits(event, version):
        if not (version.question and version.answer in (None, "moot", "holds")):
            return None
        version = beneath(book.view, version)
    return version


def _threshold(book: Book[View], event: Event) -> Threshold:
    strength, inertia = book.wave.strength, cell_at(book.view, event.day).inertia
    bonus = book.view.one(WAVES_RULES).diverge_bonus
    return Threshold(rolls.threshold(strength, inertia, bonus), strength, inertia)


def _raise(book: Book[Draft], event: Event, over: Version, key_sweep: bool = False) -> Version:
    draft = book.view
    number = draft.next_number("version")
    question = Version(
        event.id,
        number,
        "question",
        reads_as=over.reads_as,
        outcome=number,
        premises=book.premises(event),
        beneath=over.number,
        meta_day=draft.one(CLOCK).meta_day,
        by=wave_label(book.wave, storing_calendar(draft)),
        question=Question(_threshold(book, event), key_sweep),
    )
    return put_version(draft, question)


def _share(book: Book[Draft], event: Event, asked: Version, key_sweep: bool = False) -> Version:
    """Take a question that another book holds. It keeps the higher of their thresholds."""
    assert asked.question
    threshold = max(asked.question.threshold, _threshold(book, event), key=lambda it: it.value)
    key_sweep |= asked.question.key_sweep
    question = replace(asked.question, threshold=threshold, key_sweep=key_sweep)
    return book.view.put(VERSIONS, replace(asked, question=question))
