"""Buying a divergence and, since a GM's questions are secret, the GM's offer of one."""

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View
from metanow.dates import spoken, storing_calendar
from metanow.rules.dream.menace import gain
from metanow.rules.dream.records import Dreamer
from metanow.rules.dream.sheets import table_changed
from metanow.rules.dream.table import check_active
from metanow.rules.dream.world import World
from metanow.rules.history.answers import answer_question
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.questions import Asked, as_shown, check_open
from metanow.rules.history.records import VERSIONS
from metanow.rules.joined.happenings import DivergenceBought, QuestionOffered
from metanow.rules.joined.records import OFFERS, Offer


def buy(
    draft: Draft,
    world: World,
    dreamer: Dreamer,
    asked: Asked,
    text: str | None,
    changes: GivenChanges = NONE_GIVEN,
) -> None:
    """Answer "breaks", whatever the threshold or the die, for a point of Wakening."""
    check_active(dreamer, "buy a divergence")
    draft.note(DivergenceBought(dreamer.name))
    answer_question(draft, asked, "breaks", text, given=changes)
    draft.remove(OFFERS, str(asked.version.number))
    gain(draft, world, dreamer, "wakening")
    table_changed(draft, world)


def still_asked(view: View, number: int) -> Asked | None:
    """Return the question with that version's number, unless it is settled or forgotten."""
    version = view.get(VERSIONS, str(number))
    return as_shown(view, version) if version else None


def offer_of(view: View, asked: Asked) -> Offer | None:
    return view.get(OFFERS, str(asked.version.number))


def offer(draft: Draft, asked: Asked) -> Offer:
    check_open(draft, asked)
    if made := offer_of(draft, asked):
        return made
    title, date = asked.event.title, spoken(asked.event.date, storing_calendar(draft))
    draft.note(QuestionOffered(title))
    return draft.put(OFFERS, Offer(draft.next_number("offer"), asked.version.number, title, date))


def withdraw_offer(draft: Draft, asked: Asked) -> None:
    if made := offer_of(draft, asked):
        draft.remove(OFFERS, OFFERS.key(made))
        draft.note(QuestionOffered(made.title, withdrawn=True))


def offers(view: View) -> list[Offer]:
    return [made for made in view.all(OFFERS) if still_asked(view, made.question)]


def find_offer(view: View, name: str) -> Offer:
    for made in offers(view):
        if made.id == fold(name):
            return made
    raise MetanowError(
        "unknown_question", f"The GM has no offer {quote(name)} open. Look at what is on offer now."
    )
