"""What the set-up, the ending and the bonds are given, on their own pages and on Dream's."""

from dataclasses import dataclass
from itertools import islice

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.story.beginning import openings
from metanow.dates import calendar_of
from metanow.rules.dream import arc
from metanow.rules.dream.bonds import BONDS
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.records import DREAMERS, DREAMS, Dreamer
from metanow.rules.history.entities.records import ENTITIES, Entity
from metanow.rules.history.records import EVENTS
from metanow.rules.joined.bonds import hanging_questions, tie_of
from metanow.rules.joined.leading_up import leading_up, next_for_dice
from metanow.screens.screen import Context, PageRequest
from metanow.views.story import bonds
from metanow.views.story.bonds import ShownBond
from metanow.views.story.ending import EpilogueCard, epilogue_cards

_MOST_TIES = 100


@dataclass(frozen=True)
class ArcScene:
    """All that one viewer may know of the story's arc."""

    setting_up: bool
    first: bool
    """Whether it is the first story, and nothing has been dreamed yet."""
    ending: bool
    gm: bool
    questions: tuple[arc.StoryQuestion, ...]
    bonds: dict[str, ShownBond]
    news: tuple[ShownBond, ...]
    """Bonds whose players have something to tell the table."""
    epilogues: tuple[EpilogueCard, ...]
    hanging: tuple[tuple[str, str], ...]
    """The id and the title of each event in question that a bond hangs on."""
    leading_up: int
    """How many earlier events those wait for."""
    for_dice: bool
    """Whether any of them can be left to the dice now."""
    anybody: bool
    """Whether there is a dreamer yet."""


@memoized
def arc_scene(view: View, reader: str | None, host: bool) -> ArcScene | None:
    """Return nothing for a campaign that has not asked for an arc."""
    if not arc.has_arc(view):
        return None
    ending, gm = arc.is_ending(view), view.one(ABOUT).gm
    own = {key: it for key, it in bonds.as_players_know(view).items() if host or key == reader}
    hanging = hanging_questions(view) if ending and (host or not gm) else ()
    earlier = {it.event.id for it in leading_up(view)} if hanging else set()
    setting_up = arc.is_setting_up(view) and not ending
    return ArcScene(
        setting_up,
        setting_up and story_number(view) == 1 and not view.count(DREAMS),
        ending,
        gm,
        tuple(arc.story_questions(view)),
        bonds.as_shared(view) | ({} if host else own),
        tuple(it for it in own.values() if it.news),
        epilogue_cards(view, reader) if ending else (),
        tuple(
            {it.event.id: it.event.title for it in hanging if it.event.id not in earlier}.items()
        ),
        len(earlier),
        bool(earlier) and not gm and next_for_dice(view) is not None,
        view.count(DREAMERS) > 0,
    )


def arc_for(page: PageRequest, me: Dreamer | None) -> ArcScene | None:
    return arc_scene(page.view, me.id if me else None, page.seat.is_host)


def set_up(page: PageRequest) -> Context:
    about, beginning = page.snapshot.about, arc.beginning_of(page.view)
    asked = {it.text for it in arc.story_questions(page.view)}
    return {
        "opening": about.opening,
        "may_open": page.seat.is_host or (arc.is_setting_up(page.view) and not about.gm),
        "suggestions": [it for it in beginning.suggestions if it not in asked],
    }


def opening_choice(page: PageRequest) -> Context:
    about = page.snapshot.about
    # The ready-made openings are set on Earth, and name its months.
    ready_made = about.game == "dream" and calendar_of(page.view).earthly
    return {"opening": about.opening, "openings": openings() if ready_made else {}}


def bond_form(page: PageRequest, dreamer: Dreamer) -> Context:
    """A player with a GM is offered no list, and is not shown what their bond is tied to."""
    view = page.view
    bond = view.get(BONDS, dreamer.id)
    has_list = page.snapshot.about.game == "joined" and not page.keeps_secrets
    tie = tie_of(view, bond) if bond and has_list else None
    ties = _ties(view) if has_list else []
    chosen = (tie.name if isinstance(tie, Entity) else tie.id) if tie else None
    return {
        "who": dreamer.name,
        "to": bond.to if bond else "",
        "why": bond.why if bond else "",
        "asks": arc.beginning_of(view).bond_questions,
        "ties": ties,
        "tie": chosen,
        "typed_tie": has_list and not ties and view.count(EVENTS) > 0,
    }


def _ties(view: View) -> list[tuple[str, list[tuple[str, str]]]]:
    """Return groups of value and words, or none where there are too many to pick from."""
    entities = list(islice(view.scan(ENTITIES), _MOST_TIES + 1))
    events = list(islice(view.scan(EVENTS), _MOST_TIES + 1))
    groups = [
        ("People", [(it.name, it.name) for it in entities if it.kind == "person"]),
        ("Places and things", [(it.name, it.name) for it in entities if it.kind != "person"]),
        ("Events", [(it.id, it.title) for it in events if not it.brought_about]),
    ]
    too_many = max(len(entities), len(events)) > _MOST_TIES
    return [] if too_many else [group for group in groups if group[1]]
