"""The lifelines of the GM's scene: whose they are, and what each is made of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.names import fold, loosely
from metanow.base.records import View, compound
from metanow.campaign.entities.replies import entity_on_date
from metanow.campaign.history.viewpoint import Viewpoint
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.history.entities.records import ENTITIES, ROLES, STATEMENTS, TURNS, Entity
from metanow.rules.history.entities.roles import of_entity
from metanow.rules.history.entities.spells import DAWN, Spell, spells_of
from metanow.rules.history.entities.status import as_in_book, state_in, state_on
from metanow.rules.history.events import event_of
from metanow.rules.history.records import EVENTS
from metanow.rules.history.retold import retold_events
from metanow.rules.history.versions import changes_of, versions_of
from metanow.rules.history.world import book_on, fact_seen_from
from metanow.rules.waves.timescape import present
from metanow.views.history.people import stated_words, status_words
from metanow.views.picture.scene import Bar, BarState, Bead, BeadState, Lifeline, Scene

_BY_DEFAULT = 4
_CHANGED_TRIED, _OTHERS_TRIED = 16, 40
_MOST_BEADS = 60
_BEAD_STATES: dict[str, BeadState] = {"changed": "changed", "in_question": "in question"}


def with_lifelines(
    view: View, scene: Scene, entity_ids: Sequence[str] | None, seen_from: Viewpoint | None
) -> Scene:
    """Add the lifelines of these people and places or, given None, of the likeliest few."""
    day = seen_from.day if seen_from else None
    entity_ids = likeliest(view) if entity_ids is None else list(dict.fromkeys(entity_ids))
    if len(entity_ids) > limits.LIFELINES:
        raise MetanowError(
            "limit", f"A picture has room for {limits.LIFELINES} lifelines. Choose fewer."
        )
    return replace(
        scene,
        lifelines=tuple(_lifeline(view, it, day) for it in entity_ids),
        seen_from=(seen_from.day, seen_from.words(scene.calendar)) if seen_from else None,
    )


@memoized
def likeliest(view: View) -> list[str]:
    """Take those whom play has changed, then the busiest of the first to be added."""
    first_added = [it.id for it in islice(view.scan(ENTITIES), _OTHERS_TRIED)]
    if not first_added:
        return []
    tried = islice(dict.fromkeys(_in_retold_events(view)), _CHANGED_TRIED)
    changed = [it for it in tried if any(b.state != "same" for b in _lifeline(view, it, None).bars)]
    others = sorted(first_added, key=lambda it: _interest(view, it), reverse=True)
    chosen = list(dict.fromkeys([*changed, *others]))[:_BY_DEFAULT]
    return sorted(chosen, key=lambda it: _place_in_picture(view, it))


def _in_retold_events(view: View) -> Iterator[str]:
    """Yield whomever a later version of an event changes, the latest versions first."""
    events = filter(None, (view.get(EVENTS, fold(it)) for it in retold_events(view) or ()))
    found = []
    for event in (it for it in events if it.cast):
        versions = versions_of(view, event)
        changes = {changes_of(view, event, it): None for it in versions}
        if len(changes) > 1:
            named = (who for it in changes for who in it.entities)
            found += [(versions[-1].number, who) for who in named]
    return (who for _, who in sorted(found, reverse=True))


def _interest(view: View, entity_id: str) -> tuple[bool, int]:
    """A bar that never changes says little, and a person is in fewer events than a city."""
    turns = next(of_entity(view, TURNS, entity_id), None)
    stated = next(of_entity(view, STATEMENTS, entity_id), None)
    weight = 3 if view.one(ENTITIES, entity_id).kind == "person" else 1
    return bool(turns or stated), weight * _count_roles(view, entity_id)


def _count_roles(view: View, entity_id: str) -> int:
    return sum(1 for _ in islice(of_entity(view, ROLES, entity_id), _MOST_BEADS + 1))


def _place_in_picture(view: View, entity_id: str) -> tuple[bool, str]:
    """People come first, by their first events, so that rows stay put while history changes."""
    first = next(of_entity(view, ROLES, entity_id), None)
    return view.one(ENTITIES, entity_id).kind != "person", first.rank if first else ""


@memoized
def _lifeline(view: View, entity_id: str, seen_from: Day | None) -> Lifeline:
    entity = view.one(ENTITIES, entity_id)
    bars: list[Bar] = []
    for spell in spells_of(view, entity_id, seen_from):
        if spell.here.exists or spell.first.exists:
            bar = _bar(view, entity, spell, seen_from)
            if bars and replace(bars[-1], start=bars[-1].stop, stop=bar.stop) == bar:
                bars[-1] = replace(bars[-1], stop=bar.stop)
            else:
                bars.append(bar)
    beads = tuple(_beads(view, entity_id, seen_from))
    day = present(view).date if seen_from is None else seen_from
    absence = "" if bars else status_words(entity_on_date(view, state_on(view, entity, day)))
    return Lifeline(entity.id, entity.name, entity.kind == "person", tuple(bars), beads, absence)


def _bar(view: View, entity: Entity, spell: Spell, seen_from: Day | None) -> Bar:
    here, first = spell.here, spell.first
    start = None if spell.start == DAWN else spell.start
    if not here.exists:
        history = as_in_book(book_on(view, spell.stop - 1 if seen_from is None else seen_from))
        state = state_in(view, entity, spell.stop - 1 if start is None else start, history)
        words = status_words(entity_on_date(view, state))
        return Bar(start, spell.stop, "lost", words, here.in_doubt)
    words = _fact_words(here.fact)
    differs: BarState = "same" if loosely(words) == loosely(_fact_words(first.fact)) else "changed"
    if not first.exists:
        lives = "lives on" if entity.kind == "person" else "lasts"
        differs, words = "gained", words or (lives if first.ended_by else "new to history")
    return Bar(start, spell.stop, differs, words, here.in_doubt)


def _fact_words(fact: tuple[str, str] | None) -> str:
    return stated_words(*fact) if fact else ""


def _beads(view: View, entity_id: str, seen_from: Day | None) -> Iterator[Bead]:
    """Of somebody who is in very many events, only the beginnings and ends are shown."""
    kind = ROLES if _count_roles(view, entity_id) <= _MOST_BEADS else TURNS
    calendar = calendar_of(view)
    for role in view.all(kind, compound(entity_id)):
        event = event_of(view, role.event)
        if seen_from is not None and event.day > seen_from:
            return
        fact = fact_seen_from(view, event, seen_from)
        state = _BEAD_STATES.get(fact.status, "original")
        if fact.text is None and state == "original":
            continue
        if fact.text is None and state == "changed":
            state = "did not happen"
        yield Bead(event.day, f"{spoken(event.date, calendar)}: {event.title}", state)
