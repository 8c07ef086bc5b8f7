"""What the search box finds: people and places, actions, and events."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from metanow.base.names import searchable
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Rolling
from metanow.campaign.entities.replies import entity_on_date
from metanow.campaign.protocol import line_named
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history.entities.names import WORD, search_entities
from metanow.rules.history.entities.records import Entity
from metanow.rules.history.entities.status import state_on
from metanow.rules.history.finding import Sought, find_events
from metanow.rules.history.world import local_fact
from metanow.rules.waves.records import TRAVELLERS
from metanow.rules.waves.timescape import line, standing
from metanow.screens.screen import Context, PageRequest, Screen
from metanow.screens.search.actions import ACTIONS, Action
from metanow.views.history.people import standing_words

_PEOPLE, _ACTIONS, _EVENTS = 5, 10, 6
_EVENTS_READ = 60


@dataclass(frozen=True)
class AsPartiesFind:
    """How somebody stands for these parties, who may be on different dates."""

    parties: Sequence[str]
    words: str


def results(screens: Sequence[Screen], page: PageRequest) -> Context:
    """With nothing typed, it lists the actions that are nobody's in particular."""
    view, words = page.view, page.text("words")
    actions = _matching(list(_offered(screens, page, each=bool(words))), words)
    in_history = bool(words) and page.snapshot.about.game in WITH_TIMESCAPE
    people = search_entities(view, words) if in_history else []
    events = list(islice(find_events(view, Sought(words)), _EVENTS_READ)) if in_history else []
    events.sort(key=lambda it: _distance(it.title, words))
    best = {
        "people": [it.name for it in people[:1]],
        "actions": [it.label for it in actions[:1]],
        "events": [it.title for it in events[:1]],
    }
    groups = [group for group in best if best[group]]
    return {
        "words": words,
        "groups": sorted(groups, key=lambda group: _distance(best[group][0], words)),
        "people": [(it, _standings(view, it)) for it in people[:_PEOPLE]],
        "more_people": len(people) > _PEOPLE,
        "actions": [(it, _rolls(it)) for it in (actions[:_ACTIONS] if words else actions)],
        "more_actions": len(actions[_ACTIONS:]) if words else 0,
        "events": [local_fact(view, it) for it in events[:_EVENTS]],
        "more_events": len(events) > _EVENTS,
    }


def _standings(view: View, entity: Entity) -> list[AsPartiesFind]:
    parties = standing(view)
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for wave in line(view):
        names = [who.name for who in parties.get(wave.id, ())]
        if names or wave.is_present:
            words = standing_words(entity_on_date(view, state_on(view, entity, wave.date)))
            alike[words] += [*names, "the present"] if wave.is_present else names
    return [AsPartiesFind(names, words) for words, names in alike.items()]


def _offered(screens: Sequence[Screen], page: PageRequest, *, each: bool) -> Iterator[Action]:
    about = page.snapshot.about
    open_screens = {it.name: it for it in screens if it.is_for(page.seat, about)}
    for action in ACTIONS:
        if page.viewer.guest and not action.for_guests:
            continue
        verb = action.target if action.kind == "command" else action.fields.get("do")
        belongs = about.game in line_named(verb).games if verb else action.target in open_screens
        if belongs and action.when(page.view) and (each or "{" not in action.label):
            yield from _for_each(page.view, action)
    yield from (Action("page", it.tab, it.name) for it in open_screens.values() if it.tab)


def _for_each(view: View, action: Action) -> Iterator[Action]:
    if "{traveller}" in action.label:
        slot, names = "{traveller}", [it.name for it in view.scan(TRAVELLERS)]
    elif "{dreamer}" in action.label:
        slot, names = "{dreamer}", [it.name for it in view.scan(DREAMERS)]
    else:
        yield action
        return
    for name in names:
        fields = {key: value.replace(slot, name) for key, value in action.fields.items()}
        yield replace(action, label=action.label.replace(slot, name), fields=fields | {"who": name})


def _rolls(action: Action) -> bool:
    return action.kind == "command" and issubclass(line_named(action.target), Rolling)


def _matching(actions: list[Action], words: str) -> list[Action]:
    found = [it for it in actions if _has_starts(f"{it.label} {it.also}", words)]
    # Among equals one word comes first: "Invite" before "Invite over the internet…".
    if words:
        found.sort(key=lambda it: " " in it.label)
    return sorted(found, key=lambda it: _distance(it.label, words))


def _distance(name: str, words: str) -> int:
    """0 if the name begins as typed, 1 if its words do, and 2 if it matched some other way."""
    if searchable(name).startswith(searchable(words)):
        return 0
    return 1 if _has_starts(name, words) else 2


def _has_starts(text: str, words: str) -> bool:
    own, typed = WORD.findall(searchable(text)), searchable(words)
    return all(any(it.startswith(w) for it in own) for w in WORD.findall(typed) or typed.split())
