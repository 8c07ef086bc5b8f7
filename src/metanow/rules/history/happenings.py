"""What happens to history."""

from dataclasses import dataclass, field

from metanow.base.happenings import Happening, happening
from metanow.dates import Calendar, Day, spoken
from metanow.rules.history.records import Answer, Event
from metanow.rules.waves.happenings import WaveTag

MOST_LISTED = 40
"""A happening names at most this many events, and counts the rest."""


@dataclass(frozen=True)
class Shift:
    """How an event read before, and how it reads after. None is "did not happen"."""

    event: str
    title: str
    date: str
    before: str | None
    after: str | None


def shift(event: Event, before: str | None, after: str | None, calendar: Calendar) -> Shift:
    return Shift(event.id, event.title, spoken(event.date, calendar), before, after)


@happening("deed_done")
class DeedDone(Happening):
    name: str
    shift: Shift


@happening("deed_put_back")
class DeedPutBack(Happening):
    name: str
    shift: Shift


@happening("rewritten")
class Rewritten(Happening):
    wave: str
    shift: Shift


@happening("swept")
class Swept(Happening):
    """A wave passed so many events, dated after `wave.date` and up to `to`."""

    wave: WaveTag
    to: Day
    events: int


@happening("questions_raised")
class QuestionsRaised(Happening):
    """`titles` are those of the open ones."""

    titles: tuple[str, ...]
    open: int
    waiting: int

    @property
    def stops_skip(self) -> bool:
        return self.open > 0


@happening("question_rolled")
class QuestionRolled(Happening):
    title: str
    threshold: int
    face: int
    diverges: bool


@happening("answered")
class Answered(Happening):
    """`moot` counts the questions that fell away with this answer."""

    answer: Answer
    shift: Shift
    moot: int


@happening("all_held")
class AllHeld(Happening):
    titles: tuple[str, ...]
    questions: int


@happening("history_asserted")
class HistoryAsserted(Happening):
    """What changed around the travellers on whom a wave broke, and which deeds they lost.

    A shift that reads the same after as before is of an event that is now in question.
    """

    wave: str
    date: Day
    names: tuple[str, ...]
    transformed: tuple[str, ...]
    shifts: tuple[Shift, ...]
    more: int
    wiped: tuple[Shift, ...]
    book: str = ""
    """The id of the wave that they now stand on."""
    versions_before: dict[str, int] = field(default_factory=dict, hash=False)
    """Of the changed events that are listed or feature anybody, the version that each had."""


@happening("learned")
class Learned(Happening):
    name: str
    titles: tuple[str, ...]
    events: int
