"""A story to read afterwards: what was dreamed and what it cost, without the votes and dice."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

import metanow.views.joined.telling  # noqa: F401 (importing it registers Joined's sentences)
from metanow.base.errors import MetanowError
from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.base.words import count, listed
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.context import Snapshot
from metanow.dates import Calendar, calendar_of, spoken, with_names
from metanow.rules.dream import happenings as h
from metanow.rules.dream.arc import OpeningSet, has_arc
from metanow.rules.dream.bonds import BondShared
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.records import DREAMERS, DREAMS, MENACES, Dreamer
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.joined.happenings import AnswerCarried, DreamsWiped, LeftToDice, LossEnded
from metanow.store.log import LogEntry
from metanow.views.dream.telling import A_MARK
from metanow.views.dream.unfinished import tying_up
from metanow.views.markdown import block_quote, escaped
from metanow.views.story.closing import Arc, arc_of, closing_blocks, opening_blocks
from metanow.views.story.opening import opening_parts
from metanow.views.telling import tell

_TOLD_AS_THEY_ARE = (
    h.MenaceGained,
    h.MenaceLost,
    h.StatusChanged,
    LossEnded,
    AnswerCarried,
    BondShared,
)
_TOLD = (
    *_TOLD_AS_THEY_ARE,
    DreamsWiped,
    LeftToDice,
    HistoryAsserted,
    h.CameTrue,
    h.ProposalEnded,
    h.AttackBackfired,
    h.FrayTold,
    h.MarkDefined,
    h.HealAnswered,
    h.JourneyWent,
    h.StoryEnded,
    OpeningSet,
)
# A story with an arc is told without its bookkeeping.
_COUNTED = (h.MenaceGained, h.MenaceLost)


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
    arc: Arc | None = None


def tale(snapshot: Snapshot, number: int | None = None) -> Tale:
    """Tell one story. Left out, it is the latest in which anything happened."""
    about, current = snapshot.about, story_number(snapshot.view)
    if about.game not in WITH_DREAMERS:
        raise MetanowError("wrong_game", "Waves has no dreamers, and so no story. Read its log.")
    if number is not None and not 1 <= number <= current:
        raise MetanowError("unknown_story", f"There is no story {number}. Pick 1 to {current}.")
    endings = [it.number for it in snapshot.log.latest_with([h.StoryEnded]) if _ends_story(it)]
    told = _tale(snapshot, number or current, endings[::-1])
    if number or told.passages or current == 1:
        return told
    return _tale(snapshot, current - 1, endings[::-1])


def _ends_story(entry: LogEntry) -> bool:
    return any(isinstance(it, h.StoryEnded) for it in entry.happened)


def _tale(snapshot: Snapshot, number: int, endings: Sequence[int]) -> Tale:
    """`endings` has the number of the entry that ended each story, in order."""
    log, about = snapshot.log, snapshot.about
    began = endings[number - 2] if number > 1 else 0
    entries = list(takewhile(lambda it: it.number > began, log.latest_with(_TOLD)))[::-1]
    earlier = {it.number for it in tying_up(log.view_after(began), entries)} if began else set()
    then, afterwards = snapshot.view, []
    if ended := number <= len(endings):
        later = [it for it in entries if it.number > endings[number - 1]]
        entries = entries[: len(entries) - len(later)]
        then = log.view_after(endings[number - 1])
        afterwards = tying_up(then, later)
        # What was settled before the next story got going is on the sheets at this one's end.
        if at_once := list(takewhile(afterwards.__contains__, later)):
            then = log.view_after(at_once[-1].number)
    passages, epilogue = (
        [it for entry in part if entry.number not in earlier for it in _told(snapshot, then, entry)]
        for part in (entries, afterwards)
    )
    passages += [Passage("Afterwards", heading=True), *epilogue] if epilogue else []
    arc = arc_of(then, number, ended=ended, secrets=about.gm)
    numbered = number > 1 if arc else endings
    title = f"{about.title}: story {number}" if numbered else about.title
    reopened = any(isinstance(it, OpeningSet) for entry in entries for it in entry.happened)
    opening = opening_parts(then if arc else snapshot.view).scene if number == 1 or reopened else ""
    return Tale(number, title, opening, ended, then.all(DREAMERS), tuple(passages), arc)


def _told(snapshot: Snapshot, at_end: View, entry: LogEntry) -> Iterator[Passage]:
    for happened in entry.happened:
        if isinstance(happened, _COUNTED) and has_arc(at_end):
            continue
        if isinstance(happened, AnswerCarried) and has_arc(at_end):
            yield _answered(happened)
        elif isinstance(happened, LeftToDice):
            yield from (Passage(it.text) for it in tell(happened, calendar_of(at_end)))
        # The players read the story too, and what a wave changed is a GM's secret.
        elif not (isinstance(happened, HistoryAsserted) and snapshot.about.gm):
            yield from _passages(snapshot.view, at_end, happened)


def _passages(view: View, at_end: View, it: Happening) -> Iterator[Passage]:
    calendar = calendar_of(view)
    match it:
        case h.CameTrue():
            yield from _came_true(view, at_end, it)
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
            yield Passage(next(tell(it, calendar)).text.removesuffix("."), heading=True)
        case HistoryAsserted():
            yield from _wave_broke(it, calendar)
        case DreamsWiped():
            for text in it.texts:
                yield Passage(f"A wave broke over {it.who}, and took a dream:", text, struck=True)
        case _ if isinstance(it, _TOLD_AS_THEY_ARE):
            yield Passage(next(tell(it, calendar)).text)


def _came_true(view: View, at_end: View, it: h.CameTrue) -> Iterator[Passage]:
    """A dream has its words as since corrected, but only its own story can strike it through."""
    dream = view.one(DREAMS, it.dream)
    holds = (at_end.get(DREAMS, it.dream) or dream).holds
    against = f" against {it.against}" if it.against else ""
    yield Passage(f"{it.who} dreamed{against}, and it was so:", dream.text, not holds)
    if it.supersedes:
        yield Passage("This no longer held:", it.supersedes, struck=True)


def _answered(it: AnswerCarried) -> Passage:
    if it.text:
        how = "went otherwise" if it.answer == "breaks" else "still came about"
        return Passage(f"“{it.title}” {how}:", it.text)
    fates = {"breaks": "never happened", "reverts": "went as it did in another history"}
    return Passage(f"“{it.title}” {fates.get(it.answer, 'went just as before')}.")


def _wave_broke(it: HistoryAsserted, calendar: Calendar) -> Iterator[Passage]:
    whom = listed(it.names) or "the present"
    wave = with_names(it.wave, calendar)
    yield Passage(f"On {spoken(it.date, calendar)}, {wave} broke over {whom}", heading=True)
    changed = [shift for shift in it.shifts if shift.before != shift.after]
    for shift in changed:
        when = with_names(shift.date, calendar)
        if shift.after is None:
            yield Passage(f"“{shift.title}” ({when}) had never happened.")
        elif shift.before is None:
            yield Passage(f"The past now held this ({when}):", shift.after)
        else:
            yield Passage(f"“{shift.title}” ({when}) had gone otherwise:", shift.after)
    if unsure := len(it.shifts) - len(changed):
        yield Passage(f"It left {count(unsure, 'event')} in question.")


def fate(dreamer: Dreamer) -> str:
    levels = " and ".join(f"{menace.title()} {dreamer.track(menace).level}" for menace in MENACES)
    return f"{'still dreaming' if dreamer.in_play else dreamer.status}, with {levels}"


def as_markdown(told: Tale) -> str:
    blocks = [f"# {escaped(told.title)}", escaped(told.opening)]
    blocks += opening_blocks(told.arc) if told.arc else ()
    for passage in told.passages:
        blocks.append(f"{'## ' if passage.heading else ''}{escaped(passage.lead)}")
        blocks.append(block_quote(passage.quote, struck=passage.struck))
    if told.arc:
        blocks += closing_blocks(told.arc)
    elif told.cast:
        blocks += ["## The dreamers", "\n".join(map(_in_cast, told.cast))]
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_text(told: Tale) -> str:
    """Return it with no markup, for a chat. Whatever is not escaped in the Markdown is markup."""
    text = re.sub(r"(?m)^> ~~(.*)~~$", r"> [struck out: \1]", as_markdown(told))
    return re.sub(r"(?m)\\(.)|\*+|^#+ |^> ?", lambda found: found[1] or "", text)


def _in_cast(dreamer: Dreamer) -> str:
    marks = (" ".join(mark.split()) for m in MENACES for mark in dreamer.track(m).marks)
    lines = [f"- **{escaped(dreamer.name)}**: {fate(dreamer)}"]
    return "\n".join(lines + [f"  - {escaped(mark)}" for mark in marks])
