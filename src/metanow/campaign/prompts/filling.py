"""Drawing prompts, and filling their blanks with the campaign's own people and places."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.campaign.characters import characters
from metanow.dates import Day
from metanow.rules.history.entities.names import entities_of, has_entities
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.entities.status import as_in_book, course_of
from metanow.rules.history.events import bounds, events_between
from metanow.rules.history.records import Event
from metanow.rules.history.world import book_on
from metanow.rules.waves.timescape import present

STAND_INS = {
    "who": "a traveller",
    "companion": "a companion",
    "person": "a local",
    "another": "a stranger",
    "place": "the neighbourhood",
    "group": "the town council",
    "thing": "an heirloom",
    "event": "the event",
}
"""Each blank, and what is put in it where the campaign has nothing to offer."""

_BLANK = re.compile(r"\{([^{}]*)\}")
_SENTENCE_ENDS = ("", ".", "?", "!")
_NEARBY_EVENTS = 10
_CANDIDATES = 60


@dataclass(frozen=True)
class Occasion:
    """Whom and what a prompt is for. With a `day`, only those who exist then are named.

    With `secrets` a GM's player is asking, and no person or place is named at all.
    """

    who: str | None = None
    event: Event | None = None
    day: Day | None = None
    secrets: bool = False


def check_blanks(prompt: str) -> None:
    for blank in _BLANK.findall(prompt):
        if fold(blank) not in STAND_INS:
            raise MetanowError(
                "bad_field",
                f"{quote(prompt)} has a blank that Metanow cannot fill: {quote(blank)}. "
                f"Use {listed((f'{{{it}}}' for it in STAND_INS), 'or')}.",
            )


def draw_prompts(
    view: View, prompts: Sequence[str], number: int, occasion: Occasion, chance: random.Random
) -> list[str]:
    """Return so many different prompts, or all that there are."""
    drawn = chance.sample(prompts, min(number, len(prompts)))
    named = _named_entities(view, occasion, chance)
    return [_filled(it, _choose(view, occasion, named, chance)) for it in drawn]


def _named_entities(view: View, occasion: Occasion, chance: random.Random) -> dict[str, list[str]]:
    """Return names by kind. Those in the event, or in the latest ones, are listed more often."""
    if occasion.secrets or not has_entities(view):
        return {}
    day = present(view).date if occasion.day is None else min(occasion.day, present(view).date)
    history, (_, stop) = as_in_book(book_on(view, day)), bounds(None, day)
    latest = islice(events_between(view, last=day, backwards=True), _NEARBY_EVENTS)
    everybody = [it.id for it in view.scan(ENTITIES)]
    ids = [*chance.sample(everybody, min(_CANDIDATES, len(everybody)))]
    ids += (entity_id for event in latest for entity_id in event.cast)
    if occasion.event:
        ids += occasion.event.cast * 3
        stop = min(stop, occasion.event.rank)
    there = {it for it in set(ids) if course_of(view, it, history, stop).presence == "exists"}
    names = defaultdict(list)
    for entity in entities_of(view, (it for it in ids if it in there)):
        names[str(entity.kind)].append(entity.name)
    return names


def _choose(
    view: View, occasion: Occasion, named: dict[str, list[str]], chance: random.Random
) -> dict[str, str | None]:
    def pick(names: Iterable[str], *taken: str | None) -> str | None:
        left = [name for name in names if name not in taken]
        return chance.choice(left) if left else None

    event, party = occasion.event, characters(view).values()
    who = occasion.who or pick(party)
    person = pick(named.get("person", ()), who)
    return {
        "who": who,
        "companion": pick(party, who),
        "person": person,
        "another": pick(named.get("person", ()), who, person),
        "place": (event and event.place) or pick(named.get("place", ())),
        "group": pick(named.get("group", ())),
        "thing": pick(named.get("thing", ())),
        "event": f"“{event.title}”" if event else None,
    }


def _filled(prompt: str, chosen: dict[str, str | None]) -> str:
    def fill(blank: re.Match[str]) -> str:
        words = chosen[fold(blank[1])] or STAND_INS[fold(blank[1])]
        if prompt[: blank.start()].rstrip()[-1:] in _SENTENCE_ENDS:
            return sentence(words)
        return re.sub("^The ", "the ", words)

    return _BLANK.sub(fill, prompt)
