"""What Dream's templates are given. Dream's own part may be shown to any player."""

from itertools import islice

from metanow.base.records import View
from metanow.campaign.context import Snapshot
from metanow.campaign.dream.command import dreamer_in
from metanow.campaign.dream.dreamers import correctable
from metanow.dates import calendar_of
from metanow.rules.dream.backing import tally
from metanow.rules.dream.countdown import COUNTDOWN
from metanow.rules.dream.dreams import dreamer_of, find_dream, story_number
from metanow.rules.dream.happenings import DreamProposed
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.proposing import party, waiting_for
from metanow.rules.dream.records import (
    ATTRIBUTES,
    DREAMERS,
    DREAMS,
    FRAYS,
    Dream,
    Dreamer,
    Fray,
    Journey,
)
from metanow.rules.dream.sheets import check_scores
from metanow.rules.dream.table import find_dreamer, on_table
from metanow.rules.waves.records import CLOCK
from metanow.screens.joined.slots import joined_context, traveller_to_adopt
from metanow.screens.screen import Context, PageRequest
from metanow.screens.story.contexts import arc_for
from metanow.views.dream.moves import Button, guard, moves
from metanow.views.dream.news import MOST_ITEMS, News, brought_back, news
from metanow.views.dream.scene import invited, scene
from metanow.views.dream.story import as_text, tale
from metanow.views.joined.tidings import tidings
from metanow.views.story.opening import opening_parts

_DREAMS_AT_HAND = 6


def table(page: PageRequest) -> Context:
    """What every page of Dream needs."""
    me = dreamer_in(page.seat, page.view)
    heard = tidings(page.snapshot, me) if me and page.snapshot.about.game == "joined" else []
    context = {**page.snapshot.once(_table), "me": me, "tidings": heard, "arc": arc_for(page, me)}
    # Any later command ends this notice, so it would give away a GM's hidden ones.
    return context | {"brought_back": ""} if page.keeps_secrets else context


def phone(page: PageRequest) -> Context:
    context = _in_play(page)
    if me := context["me"]:
        return {**context, "moves": page.snapshot.once(_moves, me), "traveller": None}
    return {**context, "moves": (), "traveller": traveller_to_adopt(page)}


def one_screen(page: PageRequest) -> Context:
    view, context = page.view, _in_play(page)
    offers = [(dreamer, page.snapshot.once(_moves, dreamer)) for dreamer in context["dreamers"]]
    if nod := _nod(view):
        # While there are companions to tick, Go is the button of their form.
        offers = [(who, tuple(it for it in own if it.line["do"] != "go")) for who, own in offers]
    return {**context, "offers": [offer for offer in offers if offer[1]], "nod": nod}


def dreams(page: PageRequest) -> Context:
    return {**table(page), "dreams": page.snapshot.once(_dreams, None)}


def story(page: PageRequest) -> Context:
    told = page.snapshot.once(tale, page.number("number"))
    latest, stories = page.snapshot.once(_news, MOST_ITEMS).items, story_number(page.view)
    text = as_text(told) if told.arc else ""
    return {**table(page), "tale": told, "latest": latest, "story_number": stories, "text": text}


def proposed(page: PageRequest) -> Context:
    """The words of the latest dreams, by which a page tells whether its own one arrived."""
    entries = islice(page.snapshot.log.latest_with([DreamProposed]), MOST_ITEMS)
    happened = (it for entry in entries for it in entry.happened)
    return {"texts": [it.text for it in happened if isinstance(it, DreamProposed)]}


def dialog(page: PageRequest) -> Context:
    """A dialog acts for the seat's own dreamer, or for whomever the host names."""
    who = page.text("who")
    me = find_dreamer(page.view, who) if who else dreamer_in(page.seat, page.view)
    return {**table(page), "me": me, "query": page.query, "fray": _fray(page)}


def journey(page: PageRequest) -> Context:
    """The opening's advice may name a second journey, so it stays until the first day is over."""
    clock = page.view.get(CLOCK)
    return {**dialog(page), "young": clock.meta_day == 0 if clock else not page.view.count(DREAMS)}


def _fray(page: PageRequest) -> Fray | None:
    return page.view.get(FRAYS, page.text("id"))


def correction(page: PageRequest) -> Context:
    return {"sheet": correctable(find_dreamer(page.view, page.text("who")))}


def dream_correction(page: PageRequest) -> Context:
    return {"dream": find_dream(page.view, page.text("id"))}


def points(page: PageRequest) -> Context:
    scores = {attribute: page.number(attribute) or 1 for attribute in ATTRIBUTES}
    return {"warnings": check_scores(scores, page.view.one(DREAM_RULES))}


def _in_play(page: PageRequest) -> Context:
    context = {**table(page), **page.snapshot.once(_stage)}
    me, shown = context["me"], context["scene"]
    return {
        **context,
        "scene": shown.as_seen_by(me, context["waiting"]) if shown and me else shown,
        **joined_context(page, me),
    }


def _table(snapshot: Snapshot) -> Context:
    view = snapshot.view
    return {
        "dreamers": tuple(view.all(DREAMERS)),
        "rules": view.one(DREAM_RULES),
        "countdown": view.get(COUNTDOWN),
        "advice": opening_parts(view),
        "waiting": waiting_for(view),
        "undone": snapshot.once(_news).just_undone,
        "brought_back": brought_back(snapshot.log, calendar_of(view)),
    }


def _stage(snapshot: Snapshot) -> Context:
    view, lately = snapshot.view, snapshot.once(_news)
    dreams = _dreams(snapshot, _DREAMS_AT_HAND)
    return {
        "dreams": dreams,
        "any_dream": bool(dreams),
        "scene": scene(view, lately),
        "idle": on_table(view) is None,
        "die": lately.die,
        "outcome": lately.outcome,
        "unrolled": lately.unrolled,
        "lately": lately.items,
        "invited": invited(view, lately),
        "opening": snapshot.about.opening,
    }


def _news(snapshot: Snapshot, *most: int) -> News:
    return news(snapshot.log, *most, calendar=calendar_of(snapshot.view))


def _moves(snapshot: Snapshot, dreamer: Dreamer) -> tuple[Button, ...]:
    return moves(snapshot.view, dreamer)


def _dreams(snapshot: Snapshot, most: int | None) -> tuple[tuple[str, Dream], ...]:
    newest_first = islice(snapshot.view.scan(DREAMS, backwards=True), most)
    return tuple((dreamer_of(snapshot.view, dream), dream) for dream in newest_first)


def _nod(view: View) -> Context | None:
    """What "The table agrees" needs, while there is anybody left to agree."""
    proposal = on_table(view)
    if proposal is None or proposal.stage not in ("backing", "journey"):
        return None
    votes = tally(view, proposal)
    companions: list[tuple[Dreamer, bool]] = []
    if isinstance(proposal, Journey):
        going = party(view, proposal)
        companions = [
            (d, d in going) for d in view.all(DREAMERS) if d in votes.voters and d.in_play
        ]
    # A journey that is carried may still have dreamers who have not said whether they come.
    voted = {vote.voter for vote in proposal.votes}
    if votes.carried and all(dreamer.id in voted for dreamer, _ in companions):
        return None
    leader = view.one(DREAMERS, proposal.maker).name if votes.carried else None
    return {"guard": guard(proposal), "companions": companions, "leader": leader}
