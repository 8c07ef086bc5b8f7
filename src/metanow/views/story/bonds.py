"""Bonds as they are shown: on a sheet, as news, and on the card of a wave that broke."""

from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import sentence
from metanow.campaign.about import ABOUT
from metanow.campaign.story.bonds import known_to_player
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.dream.bonds import Bond, BondStanding, bonds
from metanow.rules.dream.records import Dreamer
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import History, as_first, course_of
from metanow.rules.history.events import bounds
from metanow.rules.history.records import Event
from metanow.rules.history.versions import text_of
from metanow.rules.joined.bonds import hinges, history_from, standing_of, tie_of
from metanow.rules.waves.timescape import present

_WITHOUT_DETAIL: dict[BondStanding, str] = {
    "safe": "History holds, for now.",
    "in_doubt": "History is no longer sure.",
    "lost": "History has gone another way.",
    "saved": "History has been kind.",
}


@dataclass(frozen=True)
class ShownBond:
    """`words` say how it came to stand so. It is `news` until it has been passed on."""

    dreamer: str
    who: str
    to: str
    why: str
    standing: BondStanding
    words: str = ""
    news: bool = False


def _shown(
    dreamer: Dreamer, bond: Bond, standing: BondStanding, words: str, news: bool
) -> ShownBond:
    return ShownBond(dreamer.id, dreamer.name, bond.to, bond.why, standing, words, news)


@memoized
def as_shared(view: View) -> dict[str, ShownBond]:
    """Return the bonds as the whole table has heard of them, by their dreamers' ids."""
    return {who.id: _shown(who, it, it.shared, "", False) for who, it in bonds(view)}


@memoized
def as_players_know(view: View) -> dict[str, ShownBond]:
    """Return each as its own player knows it. Nobody else may be given it."""
    shown, gm = {}, view.one(ABOUT).gm
    for who, bond in bonds(view):
        standing = known_to_player(view, bond)
        words = _WITHOUT_DETAIL[standing] if gm else in_words(view, bond)
        shown[who.id] = _shown(who, bond, standing, words, standing != bond.shared)
    return shown


@memoized
def for_the_gm_to_tell(view: View) -> tuple[ShownBond, ...]:
    return tuple(
        _shown(who, bond, standing, in_words(view, bond), True)
        for who, bond in bonds(view)
        if (standing := standing_of(view, bond)) != bond.known
    )


@memoized
def after_a_break(view: View, names: tuple[str, ...], day: Day) -> tuple[ShownBond, ...]:
    """Return the bonds of those whom a wave broke over that are not safe where they stand."""
    day = min(day, present(view).date)
    return tuple(
        _shown(who, bond, standing, in_words(view, bond, day), False)
        for who, bond in bonds(view)
        if who.name in names and (standing := standing_of(view, bond, day)) != "safe"
    )


def in_words(view: View, bond: Bond, seen_from: Day | None = None) -> str:
    """Say how a bond came to stand as it does. It keeps no secrets."""
    standing = standing_of(view, bond, seen_from)
    if standing == "safe" or (tie := tie_of(view, bond)) is None:
        return _WITHOUT_DETAIL["safe"]
    history, last = history_from(view, seen_from)
    if standing == "in_doubt":
        doubted = next(it for it in hinges(view, bond) if history(it).unsettled)
        return f"Nobody knows yet how “{doubted.title}” goes now."
    if isinstance(tie, Event):
        return text_of(view, tie, history(tie)) or f"“{tie.title}” never happened."
    now, first = (life_in_words(view, tie, it, last) for it in (history, as_first))
    return f"{sentence(tie.name)}: {now}. As it first went: {first}."


def life_in_words(view: View, entity: Entity, history: History, last: Day) -> str:
    """Return "born March 1966, and living", or the like, for a history up to a day."""
    course = course_of(view, entity.id, history, bounds(None, last)[1])
    person = entity.kind == "person"
    if course.presence == "neither":
        return "never born" if person else "never came to be"
    verbs = {"exists": "born" if person else "began", "ended": "died" if person else "ended"}
    turns = [f"{verbs[it.to]} {spoken(it.event.date, calendar_of(view))}" for it in course.turns]
    if course.presence == "exists":
        turns.append("alive" if person else "still there")
    return ", ".join(turns)
