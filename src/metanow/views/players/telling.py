"""The sentence for each happening of players who have a GM."""

from collections.abc import Iterator

from metanow.base.words import listed, possessive
from metanow.dates import Calendar, spoken
from metanow.rules.players.happenings import DetectorRead, DetectorWarned, RequestAccepted, Revealed
from metanow.views.telling import Sentence, alert, tell, working


@tell.register
def _warned(it: DetectorWarned) -> Iterator[Sentence]:
    yield alert(f"{possessive(it.name)} detector warns of a wave tomorrow.")


@tell.register
def _read(it: DetectorRead) -> Iterator[Sentence]:
    yield Sentence(f"{possessive(it.name)} detector gave a fresh reading.")


@tell.register
def _revealed(it: Revealed) -> Iterator[Sentence]:
    yield Sentence(f"Revealed to {listed(it.names) or 'everybody'}: “{it.title}”.")


@tell.register_dated
def _accepted(it: RequestAccepted, calendar: Calendar) -> Iterator[Sentence]:
    yield working(f"This was {possessive(it.name)} own request.")
    if it.date is not None and it.redated is not None:
        yield alert(
            f"It was reported on {spoken(it.date, calendar)}, "
            f"and is dated {spoken(it.redated, calendar)}."
        )
