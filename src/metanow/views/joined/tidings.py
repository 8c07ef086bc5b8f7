"""What a dreamer's phone must bring to their notice, wherever they are looking."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import sentence
from metanow.campaign.context import Snapshot
from metanow.rules.dream.records import DREAMERS, Dreamer
from metanow.rules.joined import answering, diverging, losses
from metanow.rules.joined.travellers import reader_of
from metanow.rules.players.reveals import revealed_to
from metanow.rules.waves.happenings import DayBegan
from metanow.rules.waves.records import CLOCK
from metanow.store.log import LogEntry
from metanow.views.joined.breaks import todays_breaks
from metanow.views.joined.choices import question_due
from metanow.views.story.bonds import as_players_know
from metanow.views.story.ending import between_stories
from metanow.views.story.telling import STANDINGS


@dataclass(frozen=True)
class Tiding:
    """It is news to a phone that has not had its `key`. `place` is the id of what it tells of."""

    key: str
    words: str
    place: str


def tidings(snapshot: Snapshot, dreamer: Dreamer) -> list[Tiding]:
    """Return the most pressing first. With a GM, they hold only what the dreamer knows."""
    view = snapshot.view
    today = view.one(CLOCK).meta_day
    found, day = [], f"It is now meta day {today}."
    if (chance := losses.chance(view, dreamer)) and not chance.failed:
        words = "You have lost a dream."
        found.append(Tiding(f"loss-{chance.lost[0].name}", words, f"keeping-{dreamer.id}"))
    if snapshot.about.gm:
        found += [*_bond(view, dreamer), *_reveals(view, dreamer, today), *_offers(view, dreamer)]
    else:
        if dawn := snapshot.once(_dawn):
            day = f"{sentence(dawn.author)} ended the round. {day}"
        if _broke_over(snapshot, dreamer):
            found.append(Tiding(f"break-{today}", "A wave breaks over you.", f"break-{today}-1"))
        found += _bond(view, dreamer)
        found += () if snapshot.once(between_stories) else _answers(view, dreamer)
    return [*found, Tiding(f"day-{today}", day, "joined-place")]


def _dawn(snapshot: Snapshot) -> LogEntry | None:
    return next(snapshot.log.latest_with([DayBegan]), None)


def _broke_over(snapshot: Snapshot, dreamer: Dreamer) -> bool:
    reader = reader_of(snapshot.view, dreamer.id)
    return any(reader and reader.id in readers for _, readers in snapshot.once(todays_breaks))


def _bond(view: View, dreamer: Dreamer) -> Iterator[Tiding]:
    if (bond := as_players_know(view).get(dreamer.id)) and bond.news:
        words = f"Your bond is {STANDINGS[bond.standing]}."
        yield Tiding(f"bond-{bond.standing}", words, "bond-news")


@memoized
def _reveals(view: View, dreamer: Dreamer, today: int) -> list[Tiding]:
    """They are counted here, since a reveal's own number counts what others were told."""
    known = revealed_to(view, reader_of(view, dreamer.id))
    told = sum(1 for _ in takewhile(lambda it: it.meta_day == today, known))
    words = "The GM has told you something."
    return [Tiding(f"told-{today}-{told}", words, "joined-told")] if told else []


def _offers(view: View, dreamer: Dreamer) -> Iterator[Tiding]:
    for offer in diverging.offers(view) if dreamer.is_active else ():
        place = f"offer-{offer.id}"
        yield Tiding(place, f"“{offer.title}” is in question.", place)


def _answers(view: View, dreamer: Dreamer) -> Iterator[Tiding]:
    for proposed_answer, _ in answering.proposed_answers(view):
        maker, place = view.one(DREAMERS, proposed_answer.maker), f"ballot-{proposed_answer.id}"
        yield Tiding(place, "" if maker == dreamer else f"{maker.name} has an answer.", place)
    if (due := question_due(view)) and due[0] == dreamer:
        yield Tiding(f"question-{due[1].asked.id}", "A question is yours.", "own-question")
