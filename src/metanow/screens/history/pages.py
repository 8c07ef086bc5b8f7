"""What history's pages are given: one event, a briefing, and the questions."""

from itertools import islice

from metanow.base.lists import first_of
from metanow.base.memo import memoized
from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.general import view_on
from metanow.dates import Day, calendar_of
from metanow.rules.history import briefing
from metanow.rules.history.agenda import agenda
from metanow.rules.history.books import books_from
from metanow.rules.history.events import effects_of, in_order
from metanow.rules.history.questions import count_questions
from metanow.rules.history.records import EVENTS
from metanow.rules.history.stays import visitors
from metanow.rules.history.tracing import tellings
from metanow.rules.history.world import book_on, local_fact, world
from metanow.rules.waves.cells import cell_name_on
from metanow.rules.waves.records import Traveller
from metanow.screens.screen import Context, PageRequest
from metanow.views.history.cards import names_on, question_card
from metanow.views.history.event_map import event_map
from metanow.views.history.stays import visitor_words
from metanow.views.people.standing import loose_end_lines, standing_here

PAGE = 50
_EFFECTS_AT_FIRST = 200


def looking_back(page: PageRequest) -> tuple[View, Context]:
    """Return the view of the meta day asked for. `day` is None for today, which can be changed."""
    day = page.earlier_day
    return view_on(page.snapshot, day), {"day": day, "today": page.today}


def one_event(page: PageRequest) -> Context:
    view, when = looking_back(page)
    event = view.get(EVENTS, fold(page.text("id")))
    if event is None:
        return {**when, "event": None}
    versions = [
        (it, [name for stretch in it.stretches for name in names_on(view, stretch.wave)])
        for it in tellings(view, event)
    ]
    effects, most = effects_of(view, event), page.most(_EFFECTS_AT_FIRST)
    return {
        **when,
        "event": event,
        "versions": versions,
        "reached": bool(books_from(view, event.day)),
        "causes": [local_fact(view, cause) for cause in in_order(view, event.all_causes)],
        "effects": [local_fact(view, effect) for effect in effects[:most]],
        "map": event_map(view, event),
        "more_effects": len(effects[most:]),
        "questions": [question_card(view, it) for it in agenda(view, event)],
    }


def briefed(
    view: View, traveller: Traveller | None, date: Day, latest: int, most_changes: int = PAGE
) -> Context:
    coming, more_coming = first_of(briefing.coming(view, date), most_changes)
    facts, more_latest = first_of(world(view, date, backwards=True), latest)
    return {
        "date": date,
        "age": cell_name_on(view, date),
        "wave": book_on(view, date).wave,
        "people": standing_here(view, traveller, date),
        "visitors": [
            visitor_words(it, calendar_of(view)) for it in visitors(view, date, traveller)
        ],
        "loose_ends": loose_end_lines(view, date),
        "differs": briefing.differences(view, traveller, date),
        "coming": coming,
        "most_changes": most_changes,
        "more_coming": more_coming,
        "latest": facts,
        "more_latest": more_latest,
    }


@memoized
def to_decide(view: View, most: int = PAGE) -> Context:
    """With more than a page of questions, `waiting` is None: telling would mean reading all."""
    total = count_questions(view)
    items = list(islice(agenda(view, sorted_within=PAGE), most if total > PAGE else None))
    return {
        "cards": [question_card(view, item) for item in items[:most]],
        "total": total,
        "waiting": None if total > PAGE else sum(it.asked.state == "waiting" for it in items),
        "more": max(0, total - most),
    }
