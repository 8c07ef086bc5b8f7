"""A story to read afterwards: what was dreamed and what it cost, without the votes and dice."""

from collections.abc import Iterator
from dataclasses import dataclass

import metanow.views.joined.telling  # noqa: F401 (importing it registers Joined's sentences)
from metanow.base.errors import MetanowError
from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.base.words import count, listed
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.context import Snapshot
from metanow.dates import spoken
from metanow.rules.dream import happenings as h
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.records import DREAMERS, DREAMS, MENACES, Dreamer
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.joined.happenings import AnswerCarried, DreamsWiped, LossEnded
from metanow.views.dream.telling import A_MARK
from metanow.views.markdown import escaped
from metanow.views.telling import tell

_TOLD_AS_THEY_ARE = (
    h.MenaceGained,
    h.MenaceLost,
    h.StatusChanged,
    LossEnded,
    AnswerCarried,
)
_TOLD = (
    *_TOLD_AS_THEY_ARE,
    DreamsWiped,
    HistoryAsserted,
    h.CameTrue,
    h.ProposalEnded,
    h.AttackBackfired,
    h.FrayTold,
    h.MarkDefined,
    h.HealAnswered,
    h.JourneyWent,
    h.StoryEnded,
)


@dataclass(frozen=True)
class Passage:
    """The `lead` is the narrator's, and the `quote` a player's own words."""

    lead: str
    quote: str = ""
    struck: bool = False
    heading: bool = False


@dataclass(frozen=True)
class Tale:
    number: int
    title: str
    opening: str
    ended: bool
    cast: list[Dreamer]
    """As they were at the story's end."""
    passages: tuple[Passage, ...]


def tale(snapshot: Snapshot, number: int | None = None) -> Tale:
    """Tell one story. Left out, it is the latest in which anything happened."""
    about, current = snapshot.about, story_number(snapshot.view)
    if about.game not in WITH_DREAMERS:
        raise MetanowError("wrong_game", "Waves has no dreamers, and so no story. Read its log.")
    if number is not None and not 1 <= number <= current:
        raise MetanowError("unknown_story", f"There is no story {number}. Pick 1 to {current}.")
    stories = (story for story in _stories(snapshot) if number in (None, story[0]))
    told, passages, ending = latest = next(stories)
    if not (number or passages):
        told, passages, ending = next(stories, latest)
    then = snapshot.log.view_after(ending) if ending else snapshot.view
    title = about.title if current == 1 else f"{about.title}: story {told}"
    opening = about.opening if told == 1 else ""
    return Tale(told, title, opening, told < current, then.all(DREAMERS), passages)


def _stories(snapshot: Snapshot) -> Iterator[tuple[int, tuple[Passage, ...], int | None]]:
    """Yield each story's number, its passages and the entry that ended it, the latest first."""
    number, ending = story_number(snapshot.view), None
    backwards: list[Passage] = []
    for entry in snapshot.log.latest_with(_TOLD):
        for happened in reversed(entry.happened):
            if isinstance(happened, h.StoryEnded):
                yield number, tuple(reversed(backwards)), ending
                number, ending, backwards = number - 1, entry.number, []
            # The players read the story too, and what a wave changed is a GM's secret.
            if not (isinstance(happened, HistoryAsserted) and snapshot.about.gm):
                backwards += reversed(list(_passages(snapshot.view, happened)))
    yield number, tuple(reversed(backwards)), ending


def _passages(view: View, it: Happening) -> Iterator[Passage]:
    match it:
        case h.CameTrue():
            # The list has the words as corrected, and knows whether they still hold.
            dream = view.one(DREAMS, it.dream)
            against = f" against {it.against}" if it.against else ""
            yield Passage(f"{it.who} dreamed{against}, and it was so:", dream.text, not dream.holds)
        case h.ProposalEnded(ending="discarded"):
            yield Passage(f"{it.who} reached for a dream, and let it go:", it.text, struck=True)
        case h.AttackBackfired():
            yield Passage(f"{it.against} turned back a dream of {it.who}:", it.text, struck=True)
        case h.FrayTold():
            yield Passage("The dream frayed:", it.text)
        case h.MarkDefined():
            yield Passage(f"{it.who} was left with {A_MARK[it.mark]}:", it.text)
        case h.HealAnswered(consented=True):
            yield Passage(f"{it.by} healed {it.who} of {A_MARK[it.mark]}:", it.text, struck=True)
        case h.JourneyWent():
            yield Passage(next(tell(it)).text.removesuffix("."), heading=True)
        case HistoryAsserted():
            yield from _wave_broke(it)
        case DreamsWiped():
            for text in it.texts:
                yield Passage(f"A wave broke over {it.who}, and took a dream:", text, struck=True)
        case _ if isinstance(it, _TOLD_AS_THEY_ARE):
            yield Passage(next(tell(it)).text)


def _wave_broke(it: HistoryAsserted) -> Iterator[Passage]:
    whom = listed(it.names) or "the present"
    yield Passage(f"On {spoken(it.date)}, {it.wave} broke over {whom}", heading=True)
    changed = [shift for shift in it.shifts if shift.before != shift.after]
    for shift in changed:
        if shift.after is None:
            yield Passage(f"“{shift.title}” ({shift.date}) had never happened.")
        elif shift.before is None:
            yield Passage(f"The past now held this ({shift.date}):", shift.after)
        else:
            yield Passage(f"“{shift.title}” ({shift.date}) had gone otherwise:", shift.after)
    if unsure := len(it.shifts) - len(changed):
        yield Passage(f"It left {count(unsure, 'event')} in question.")


def fate(dreamer: Dreamer) -> str:
    levels = " and ".join(f"{menace.title()} {dreamer.track(menace).level}" for menace in MENACES)
    return f"{'still dreaming' if dreamer.in_play else dreamer.status}, with {levels}"


def as_markdown(told: Tale) -> str:
    blocks = [f"# {escaped(told.title)}", escaped(told.opening)]
    for passage in told.passages:
        blocks.append(f"{'## ' if passage.heading else ''}{escaped(passage.lead)}")
        lines = escaped(passage.quote).splitlines()
        strike = "~~" if passage.struck else ""
        blocks.append("\n".join(f"> {strike}{line}{strike}" if line else ">" for line in lines))
    if told.cast:
        blocks += ["## The dreamers", "\n".join(map(_in_cast, told.cast))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _in_cast(dreamer: Dreamer) -> str:
    marks = (" ".join(mark.split()) for m in MENACES for mark in dreamer.track(m).marks)
    lines = [f"- **{escaped(dreamer.name)}**: {fate(dreamer)}"]
    return "\n".join(lines + [f"  - {escaped(mark)}" for mark in marks])
