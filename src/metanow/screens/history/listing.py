"""What the History page is given: the events that match, as seen from somewhere."""

from dataclasses import replace
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.checking import checked
from metanow.campaign.history.asks import AskEvents
from metanow.campaign.history.viewpoint import Viewpoint, read_viewpoint
from metanow.rules.history.events import tally
from metanow.rules.history.finding import find_facts
from metanow.rules.history.records import EVENTS
from metanow.rules.history.tracing import tellings
from metanow.rules.history.world import Fact
from metanow.rules.waves.records import TRAVELLERS
from metanow.screens.history.pages import PAGE, briefed, looking_back
from metanow.screens.people.forms import known_names
from metanow.screens.screen import Context, PageRequest

_FILTERS = ("search", "only", "featuring", "tag", "place", "since", "until", "seen_from")
_LATEST = 8


def event_list(page: PageRequest) -> Context:
    view, when = looking_back(page)
    filters = {name: text for name in _FILTERS if (text := page.text(name))}
    narrowed = bool(filters.keys() - {"seen_from"})
    facts: list[Fact] = []
    viewpoint, refusal = None, ""
    try:
        asked = checked(AskEvents, filters, view=page.view)
        viewpoint = read_viewpoint(view, asked.seen_from) if asked.seen_from else None
        after = view.get(EVENTS, fold(page.text("after")))
        found = find_facts(view, asked.sought(view), viewpoint.day if viewpoint else None, after)
        facts = list(islice(found, PAGE + 1))
    except MetanowError as fault:
        refusal = fault.details.get("reason", fault.message)
    whole_world = None if narrowed or page.text("after") else viewpoint
    return {
        **when,
        "filters": filters,
        "narrowed": narrowed,
        "viewpoint": viewpoint,
        "brief": whole_world and _world(page, view, whole_world, paged=bool(facts[PAGE:])),
        "refusal": refusal,
        "rows": [
            (fact, sum(bool(it.stretches) for it in tellings(view, fact.event)))
            for fact in facts[:PAGE]
        ],
        "last": facts[PAGE - 1].event.id if facts[PAGE:] else None,
        "total": tally(view).events,
        "parties": [who.name for who in view.scan(TRAVELLERS)],
        "names": known_names(view),
    }


def world_on(page: PageRequest) -> Context:
    """The address `world?date=…` is the same page, as seen from that date."""
    seen_from = page.text("date") or "present"
    return event_list(replace(page, query={**page.query, "seen_from": seen_from}))


def _world(page: PageRequest, view: View, viewpoint: Viewpoint, *, paged: bool) -> Context:
    """The latest events are told apart only if the list stops short of them."""
    brief = briefed(view, None, viewpoint.day, _LATEST, page.most(PAGE))
    return brief if paged else {**brief, "latest": None}
