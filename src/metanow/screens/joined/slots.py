"""What Joined adds to Dream's screens and the GM's. With a GM, a seat gets only what it knows."""

from dataclasses import replace

from metanow.base.memo import memoized
from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.picture.preview import coming_meetings
from metanow.rules.dream.records import DREAMERS, JOURNEY, PROPOSED_DREAM, Dreamer, ProposedDream
from metanow.rules.history.records import EVENTS
from metanow.rules.joined import answering, diverging, reaching, sights
from metanow.rules.joined.records import DREAM_CHANGES
from metanow.rules.joined.travellers import dreamer_within, reader_of, traveller_of
from metanow.rules.players.knowledge import knowledge
from metanow.rules.waves.records import Traveller
from metanow.rules.waves.timescape import wave_under
from metanow.screens.screen import Context, PageRequest
from metanow.views.history.morning import Break
from metanow.views.joined import choices, journeys, places
from metanow.views.joined.breaks import played_on, todays_breaks
from metanow.views.people.standing import proposed
from metanow.views.story.bonds import ShownBond, after_a_break, for_the_gm_to_tell
from metanow.views.story.ending import between_stories
from metanow.views.story.strip import strip

_AIMS_LISTED = 5
_QUESTIONS_LISTED = 4
_TOLD_LATELY = 3


def joined_context(page: PageRequest, dreamer: Dreamer | None) -> Context:
    """Return what the slots of a screen need: a dreamer's or, given none, the host's."""
    if page.snapshot.about.game != "joined":
        return {"joined": None}
    if dreamer:
        return {"joined": for_dreamer(page, dreamer)}
    return {"joined": for_table(page) if page.seat.is_host else None}


def traveller_to_adopt(page: PageRequest) -> str | None:
    """Return the name of the traveller whom a seat played in Waves, if no dreamer has them yet."""
    traveller = traveller_of(page.view, page.seat.character)
    return traveller.name if traveller and not dreamer_within(page.view, traveller) else None


def for_dreamer(page: PageRequest, dreamer: Dreamer) -> Context:
    view, secrets = page.view, page.keeps_secrets
    reader = reader_of(view, dreamer.id)
    own = {
        "gm": page.snapshot.about.gm,
        "round": places.this_round(view),
        "place": places.place(view, dreamer, None if secrets else coming_meetings(view)),
        "keeping": choices.keeping(view, dreamer),
        "prices": choices.prices(view, dreamer),
        "aims": aims(view, dreamer, secrets),
        "happening": _happening(view, dreamer, secrets),
        **on_the_table(view, reader, secrets),
    }
    if secrets:
        known = knowledge(view, reader, _TOLD_LATELY)
        return own | {
            "offers": diverging.offers(view),
            "known": known,
            "on_cards": (),
            "strip": None,
        }
    today = page.snapshot.once(todays_breaks)
    mine = [card for card, readers in today if reader and reader.id in readers]
    shown = {**_cards(page, mine, dreamer), "strip": strip(view)}
    return {**own, **shown, **_questions(page, dreamer)}


def for_table(page: PageRequest) -> Context:
    """Everything, for the host's one screen."""
    view = page.view
    dreamers, gm = view.all(DREAMERS), page.snapshot.about.gm
    breaks = [card for card, _ in page.snapshot.once(todays_breaks)]
    return {
        "gm": gm,
        "round": places.this_round(view),
        "prices": _prices_at_one_screen(view),
        "places": places.places(view, coming_meetings(view)),
        "keepings": [it for dreamer in dreamers if (it := choices.keeping(view, dreamer))],
        **_cards(page, breaks, None),
        "to_tell": for_the_gm_to_tell(view) if gm else (),
        "strip": strip(view),
        "offered": {offer.question for offer in diverging.offers(view)},
        **_questions(page, None),
        **on_the_table(view, None, secrets=False),
    }


def _cards(page: PageRequest, cards: list[Break], reader: Dreamer | None) -> Context:
    """A card is folded once play goes on. How a doubt is then settled is news of its own."""
    hearts = _hearts(page.view, cards, reader)
    folded = bool(cards) and page.snapshot.once(played_on)
    told = (it for each in hearts for it in each if not folded or it.standing == "in_doubt")
    return {"breaks": cards, "folded": folded, "hearts": hearts, "on_cards": tuple(told)}


def _hearts(
    view: View, cards: list[Break], reader: Dreamer | None
) -> tuple[tuple[ShownBond, ...], ...]:
    """Return the bonds that lead each card, with the reader's own first."""
    found = (after_a_break(view, tuple(card.told.names), card.told.date) for card in cards)
    own = reader.id if reader else None
    return tuple(tuple(sorted(each, key=lambda it: it.dreamer != own)) for each in found)


def _prices_at_one_screen(view: View) -> choices.Prices:
    """Whoever's turn it is would pay to keep an event, but anybody may pay to break it."""
    return replace(choices.prices(view, answering.whose_turn(view)), breaking="A point of Wakening")


@memoized
def aims(view: View, dreamer: Dreamer, secrets: bool) -> sights.Near:
    traveller = traveller_of(view, dreamer.id)
    if traveller is None:
        return sights.Near()
    return sights.near(view, traveller, _AIMS_LISTED, secrets=secrets)


@memoized
def _happening(view: View, dreamer: Dreamer, secrets: bool) -> sights.Sight | None:
    """Return the scene that a dreamer has come upon. What was dreamed there does not hide it."""
    for sight in aims(view, dreamer, secrets).today:
        event = view.get(EVENTS, fold(sight.id))
        if not (event and event.brought_about):
            return sight
    return None


def on_the_table(view: View, reader: Traveller | None, secrets: bool) -> Context:
    """What the proposal aims at, as far as the reader knows, or what a journey would do."""
    proposal, journey = view.get(PROPOSED_DREAM), view.get(JOURNEY)
    aimed, preview, kept = [], None, view.get(DREAM_CHANGES)
    shown = proposal and kept and kept.dream == proposal.id and not secrets
    if proposal:
        names = [proposal.aim.rewrites] if proposal.aim.rewrites else proposal.aim.affects
        if events := [event for name in names if (event := view.get(EVENTS, fold(name)))]:
            aimed = list(sights.sights_of(view, reader, events, secrets=secrets))
    if journey and not secrets:
        preview = journeys.proposed(view, journey)
    return {
        "changes": proposed(view, kept.changes) if kept and shown else [],
        "aimed": aimed,
        "rewrites": bool(proposal and proposal.aim.rewrites),
        "reaches_back": bool(proposal and not secrets and _reaches_back(view, proposal)),
        "preview": preview,
    }


def _reaches_back(view: View, proposal: ProposedDream) -> bool:
    event = view.get(EVENTS, fold(proposal.aim.rewrites or ""))
    traveller = traveller_of(view, proposal.maker)
    if event is None or traveller is None:
        return False
    return reaching.within_reach(view, event, wave_under(view, traveller).date)


def _questions(page: PageRequest, reader: Dreamer | None) -> Context:
    """With no GM, what a story left open is not put to anybody until the next one is under way."""
    view = page.view
    resting = page.snapshot.once(between_stories)
    return {
        "ballots": choices.ballots(view, reader),
        "questions": choices.open_questions(view, _QUESTIONS_LISTED),
        "turn": None if resting else answering.whose_turn(view),
    }
