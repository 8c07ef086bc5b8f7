"""How things stand as an evening opens: open questions, everybody's place, and what is coming."""

from collections.abc import Iterator

from metanow.base.lists import first_of
from metanow.base.records import View
from metanow.base.words import listed, sentence, stopped
from metanow.campaign.evenings.records import meta_day_of
from metanow.dates import calendar_of, spoken
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history.agenda import agenda
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.players.requests import waiting
from metanow.rules.waves.outlook import meetings_within
from metanow.views.dream.story import fate
from metanow.views.evenings.summary import Lines
from metanow.views.plans.schedule import plan_cards
from metanow.views.players.words import request_words
from metanow.views.waves.cards import coming_wave, in_days, reminder_rows, traveller_cards

_QUESTIONS_TOLD = 12
_DAYS_AHEAD = 30
_MEETINGS_TOLD = 3


def as_things_stand(view: View, *, for_host: bool) -> Lines:
    """Plans and reminders are the host's alone, even at a table with no GM."""
    dreamers = [f"{it.name}: {fate(it)}." for it in view.scan(DREAMERS)]
    if meta_day_of(view) is None:
        return {"Where everybody stands": dreamers}
    return {
        "Open questions": _questions(view),
        "Where everybody stands": [*_travellers(view), *dreamers],
        "What is coming": [*_waves(view, for_host), *(_prepared(view) if for_host else ())],
    }


def _questions(view: View) -> Iterator[str]:
    calendar = calendar_of(view)
    items, more = first_of(agenda(view, sorted_within=_QUESTIONS_TOLD), _QUESTIONS_TOLD)
    for asked in (it.asked for it in items):
        waits = " It waits for an earlier answer." if asked.state == "waiting" else ""
        yield f"{spoken(asked.event.date, calendar)}: How does “{asked.event.title}” go?{waits}"
    if more:
        yield "There are more, under History."
    for who, request in waiting(view):
        yield f"A request from {who.name}: {request_words(request, calendar)}"


def _travellers(view: View) -> Iterator[str]:
    calendar = calendar_of(view)
    for card in traveller_cards(view):
        date = spoken(card.wave.date, calendar)
        where = f"the present, {date}" if card.wave.is_present else date
        place = f", in {card.place}" if card.place else ""
        wave = f", on a wave of strength {card.wave.strength}" if card.wave.strength else ""
        yield f"{card.traveller.name}: {where}{place}{wave}."


def _waves(view: View, with_plans: bool) -> Iterator[str]:
    meetings = (planned_meetings if with_plans else meetings_within)(view, _DAYS_AHEAD)
    for it in meetings[:_MEETINGS_TOLD]:
        whom = listed(who.name for who in it.travellers) or "the present"
        yield f"{sentence(in_days(it.in_days))}, {coming_wave(view, it)} reaches {whom}."


def _prepared(view: View) -> Iterator[str]:
    for plan in plan_cards(view).values():
        if plan.has_steps:
            goal = f"{stopped(plan.goal)} " if plan.goal else ""
            yield f"The plan of {plan.name}: {goal}{plan.next}"
    for reminder, when in reminder_rows(view):
        yield f"Reminder, {when}: {reminder.text}"
