"""What distant players cannot see for themselves: who is there, and whose move it is."""

from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import WITH_DREAMERS, WITH_TIMESCAPE
from metanow.campaign.dream.command import dreamer_in
from metanow.campaign.seat import HOST
from metanow.rules.dream.proposing import waiting_for
from metanow.rules.players import requests
from metanow.screens.screen import PageRequest
from metanow.views.joined.choices import awaited_on_questions
from metanow.views.story.ending import between_stories


@dataclass(frozen=True)
class Room:
    """It names seats and dreamers, which every player may know, and never a traveller."""

    here: tuple[str, ...]
    away: tuple[str, ...]
    awaited: tuple[str, ...]
    my_move: bool
    has_table_screen: bool


def room_for(page: PageRequest) -> Room | None:
    """A table that is all in one room has no need of it."""
    if not page.viewer.site.reach.is_public:
        return None
    hosted, about = page.viewer.hosted, page.snapshot.about
    connected = hosted.presence.connected
    names = {HOST.id: "the GM"} if about.gm and not page.seat.is_host else {}
    names = {seat.id: seat.name for seat in hosted.seating.seats()} | names
    if not names:
        return None
    asking = about.game == "joined" and not (about.gm or page.snapshot.once(between_stories))
    awaited = _awaited(page.view, asking) if about.game in WITH_DREAMERS else ()
    if page.seat.is_host:
        my_move = about.gm and _is_gm_asked(page.view)
    else:
        me = dreamer_in(page.seat, page.view) if awaited else None
        my_move = me is not None and me.name in awaited
    return Room(
        here=tuple(name for seat, name in names.items() if seat in connected),
        away=tuple(name for seat, name in names.items() if seat not in connected),
        awaited=awaited,
        my_move=my_move,
        has_table_screen=about.gm and about.game in WITH_TIMESCAPE and not page.seat.is_host,
    )


@memoized
def _awaited(view: View, asking: bool) -> tuple[str, ...]:
    """A proposal holds up the whole table, so it comes before any question."""
    awaited = waiting_for(view)
    if not awaited and asking:
        awaited = awaited_on_questions(view)
    return tuple(dreamer.name for dreamer in awaited)


@memoized
def _is_gm_asked(view: View) -> bool:
    return bool(requests.waiting(view))
