"""What has lately happened among the dreamers, the host's undoings and corrections included."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, tee

import metanow.views.joined.telling  # noqa: F401 (importing it registers Joined's sentences)
from metanow.base.edits import Edited
from metanow.base.happenings import Happening
from metanow.dates import Calendar
from metanow.rules.dream import arc
from metanow.rules.dream import happenings as h
from metanow.rules.dream.bonds import BondNamed
from metanow.rules.dream.records import Fray
from metanow.rules.joined.happenings import AnswerProposed, JoinedHappening, LeftToDice
from metanow.store.log import Log, LogEntry
from metanow.views.dream.telling import or_less
from metanow.views.telling import Sentence, tell

MOST_ITEMS = 60
_FRESH = 8
_ITEMS_KEPT = 256
_COMMANDS_READ = 1_000
_CORRECTIONS = ("edit_dreamer", "remove_dreamer", "edit_dream", "set_rules")
_PASSING_TIME = ("next_day", "skip")
_BEGINNINGS = (h.DreamProposed, h.JourneyProposed, h.StoryEnded, arc.StoryBegan, AnswerProposed)
_SETTING_UP = (BondNamed, arc.OpeningSet, arc.StoryQuestionSet)
_FLEETING = (Edited, h.DreamerJoined, h.SatOut, JoinedHappening, *_SETTING_UP)
"""These are news only until the next thing happens."""


@dataclass(frozen=True)
class NewsItem:
    """One command, as far as it concerns the dreamers.

    It has no entry number, since that would count a GM's hidden commands.
    """

    happened: tuple[Happening, ...]
    undone: bool
    real_dice: bool
    begins_day: bool
    calendar: Calendar

    @property
    def sentences(self) -> list[Sentence]:
        return [
            sentence for happened in self.happened for sentence in tell(happened, self.calendar)
        ]

    @cached_property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)


@dataclass(frozen=True)
class Die:
    rolled: h.AttributeRolled
    real: bool

    def in_words(self, reader: str | None = None) -> str:
        it = self.rolled
        who = "You" if it.who == reader else it.who
        verb = "defended with" if it.defending else "rolled"
        real = " on a real die" if self.real else ""
        return f"{who} {verb} a {it.face}{real}, and needed {or_less(it.needed)}."


@dataclass(frozen=True)
class News:
    items: tuple[NewsItem, ...]
    """Newest first."""
    die: Die | None
    """The last die of the latest proposal."""
    outcome: tuple[Sentence, ...]
    """What has happened since that die or, with none, since the proposal or the day began."""
    unrolled: h.DreamProposed | None
    """The latest dream, if it left the table before its roll and so may be put another way."""
    declined: h.HealAnswered | None
    """The last heal to be declined since that die."""

    @property
    def just_undone(self) -> tuple[NewsItem, ...]:
        """What the host has undone since anything was last played."""
        standing = next((i for i, item in enumerate(self.items) if not item.undone), None)
        return self.items[:standing]

    @property
    def story_just_ended(self) -> bool:
        last = next((item for item in self.items if not item.undone), None)
        return last is not None and isinstance(last.happened[-1], h.StoryEnded)

    def is_fresh(self, fray: Fray) -> bool:
        """Say whether a fray is recent enough to invite a sentence. An old one would only nag."""
        happened = (it for item in self.items[:_FRESH] for it in item.happened)
        return any(isinstance(it, h.MenaceGained) and it.fray == fray.id for it in happened)


def news(log: Log, most: int = _FRESH, *, calendar: Calendar) -> News:
    # Of a skip only the last day is read: it stops on the one that concerns anybody.
    played = (_item(it, calendar) for it in islice(log.last_of_each_step(), _COMMANDS_READ))
    lately = islice((item for item in played if item.happened or item.begins_day), MOST_ITEMS)
    listed, searched = tee(lately)
    items = tuple(islice((item for item in listed if item.happened), most))
    start, since = _since_last_die(item for item in searched if not item.undone)
    told = (
        s for happened in reversed(since) for s in tell(happened, calendar) if s.weight != "working"
    )
    ended = any(isinstance(it, h.ProposalEnded) for it in since)
    unrolled = start if ended and isinstance(start, h.DreamProposed) else None
    declined = next(
        (it for it in since if isinstance(it, h.HealAnswered) and not it.consented), None
    )
    return News(items, start if isinstance(start, Die) else None, tuple(told), unrolled, declined)


def brought_back(log: Log, calendar: Calendar) -> str:
    """Say what the host has just redone, since a redo leaves no other trace in the news."""
    entry = log.just_redone()
    return _item(entry, calendar).text if entry else ""


@lru_cache(_ITEMS_KEPT)
def _item(entry: LogEntry, calendar: Calendar) -> NewsItem:
    public = (h.DreamHappening, Edited) if entry.command["do"] in _CORRECTIONS else h.DreamHappening
    happened = tuple(it for it in entry.happened if isinstance(it, public))
    real_dice = any(roll.typed for roll in entry.dice)
    return NewsItem(
        happened, entry.state != "done", real_dice, entry.command["do"] in _PASSING_TIME, calendar
    )


def _since_last_die(items: Iterable[NewsItem]) -> tuple[Die | Happening | None, list[Happening]]:
    """Return the last die or else what began the proposal, and all since, newest first."""
    since: list[Happening] = []
    for age, item in enumerate(items):
        for happened in reversed(item.happened):
            if isinstance(happened, LeftToDice | arc.EndingBegan):
                return None, [*since, happened] if age == 0 else since
            if isinstance(happened, h.AttributeRolled):
                return Die(happened, item.real_dice), since
            if isinstance(happened, _BEGINNINGS):
                return happened, since
            if age == 0 or not isinstance(happened, _FLEETING):
                since.append(happened)
        if item.begins_day:
            break
    return None, since
