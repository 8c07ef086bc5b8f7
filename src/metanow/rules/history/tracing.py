"""One event through all its versions: how each arose, and who remembers it that way now."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.history.books import books_from
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import DEEDS, Event, Version
from metanow.rules.history.versions import text_of, versions_of
from metanow.rules.waves.records import Wave


@dataclass(frozen=True)
class Stretch:
    """The days from `first` up to a wave's date, which all go by that wave's book."""

    first: Day
    wave: Wave


@dataclass(frozen=True)
class Telling:
    """A version with words of its own, and the questions that read as it does."""

    version: Version
    text: str | None
    questions: tuple[Version, ...]
    stretches: tuple[Stretch, ...]
    wiped_on: int | None

    @property
    def spans(self) -> list[tuple[Day, Day]]:
        return spans_of(self.stretches)


def spans_of(stretches: Iterable[Stretch]) -> list[tuple[Day, Day]]:
    """Return the first and last days of each unbroken time that these stretches cover."""
    spans: list[tuple[Day, Day]] = []
    for stretch in stretches:
        touches = spans and spans[-1][1] + 1 == stretch.first
        spans.append((spans.pop()[0] if touches else stretch.first, stretch.wave.date))
    return spans


def tellings(view: View, event: Event) -> list[Telling]:
    """Return each way that the event has read, the original first."""
    stretches, first = defaultdict(list), event.day
    for book in books_from(view, event.day):
        stretches[book.version(event.id).reads_as].append(Stretch(first, book.wave))
        first = book.wave.date + 1
    shown = {asked.version.number for asked in shown_questions(view, event)}
    worded, questions = [], defaultdict(list)
    for version in versions_of(view, event):
        if version.reads_as == version.number:
            worded.append(version)
        elif version.number in shown or version.answer in ("holds", "reverts"):
            questions[version.reads_as].append(version)
    return [
        Telling(
            version,
            text_of(view, event, version),
            tuple(questions[version.number]),
            tuple(stretches[version.number]),
            deed.wiped_on if (deed := view.get(DEEDS, str(version.number))) else None,
        )
        for version in worded
    ]
