"""What the list of people and places is given, and the page of one of them."""

from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.general import view_on
from metanow.campaign.history.viewpoint import read_viewpoint
from metanow.dates import Day
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.entities.lives import lives_of, uses_of
from metanow.rules.history.entities.names import entities_of, entity_called, search_entities
from metanow.rules.history.entities.records import ENTITIES, Entity
from metanow.rules.history.entities.status import state_on
from metanow.rules.history.events import in_order
from metanow.rules.history.records import Event, Version
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import local_fact
from metanow.rules.waves.records import TRAVELLERS
from metanow.rules.waves.timescape import present, wave_under
from metanow.screens.dream.contexts import table
from metanow.screens.screen import Context, Gather, PageRequest
from metanow.views.history.cards import names_on
from metanow.views.history.entities import change_words
from metanow.views.people.standing import Standing, loose_end_lines, standing

_AT_FIRST = 50


def people(page: PageRequest) -> Context:
    """The list is as seen from a party or a date, or else from the present."""
    view, most = page.view, page.most(_AT_FIRST)
    query = {name: page.text(name) for name in ("search", "seen_from")}
    try:
        day, refusal = read_viewpoint(view, query["seen_from"] or "present").day, ""
    except MetanowError as fault:
        day, refusal = present(view).date, fault.message
    listed = _listed(view, query["search"], day, most + 1)
    return {
        "query": query,
        "parties": [it.name for it in view.scan(TRAVELLERS)],
        "date": day,
        "refusal": refusal,
        "listed": listed[:most],
        "more": bool(listed[most:]),
        "most": most,
        "total": view.count(ENTITIES),
        "loose_ends": loose_end_lines(view, day),
    }


@memoized
def _listed(view: View, search: str, day: Day, most: int) -> list[Standing]:
    found = search_entities(view, search) if search else view.scan(ENTITIES)
    return [standing(view, state_on(view, it, day)) for it in islice(found, most)]


def entity_meant(page: PageRequest) -> Entity | None:
    """An `id` outlasts a change of name. A `name` is easier to link to."""
    view, name = page.view, page.text("name")
    return entity_called(view, name) if name else view.get(ENTITIES, page.text("id"))


def person(page: PageRequest) -> Context:
    entity = entity_meant(page)
    return {
        "entity": entity,
        **(_person(page.view, entity, page.most(_AT_FIRST)) if entity else {}),
    }


@memoized
def _person(view: View, entity: Entity, most: int) -> Context:
    events = uses_of(view, entity).featured_in
    lives = [
        {
            "spans": life.spans,
            "around": [name for it in life.stretches for name in names_on(view, it.wave)],
            "milestones": [
                (it, [change_words(change) for change in named_changes(view, it.changes)])
                for it in life.milestones
            ],
            "date": life.state.day,
            "standing": standing(view, life.state),
        }
        for life in lives_of(view, entity)
    ]
    dates = {it.name: wave_under(view, it).date for it in view.scan(TRAVELLERS)}
    return {
        # Earliest on the left, as in the timescape.
        "lives": lives[::-1],
        "parties": [
            (name, day, standing(view, state_on(view, entity, day))) for name, day in dates.items()
        ],
        "events": [local_fact(view, event) for event in events[:most]],
        "more_events": len(events[most:]),
    }


def on_a_phone(gather: Gather) -> Gather:
    """Give a page what the frame of a dreamer's screens needs too."""
    return lambda page: {**table(page), **gather(page)}


def cast_of(page: PageRequest, event: Event) -> Context:
    """Who is in an event, and what it cannot do without."""
    view = view_on(page.snapshot, page.earlier_day)
    return {
        "people": entities_of(view, event.cast),
        "needed_people": entities_of(view, event.needs_entities),
        "needed_events": in_order(view, event.needs),
    }


def changes_in(page: PageRequest, event: Event, version: Version) -> list[str]:
    if not event.cast:
        return []
    view = view_on(page.snapshot, page.earlier_day)
    return [change_words(it) for it in named_changes(view, changes_of(view, event, version))]
