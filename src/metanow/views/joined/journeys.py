"""Where a journey might go, and what would come of it. Only `friends_to_meet` keeps secrets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.picture.preview import JumpPreview, preview_jump
from metanow.dates import calendar_of, spoken, written
from metanow.rules.dream.proposing import party
from metanow.rules.dream.records import DREAMERS, Destination, Dreamer, Journey
from metanow.rules.history.books import Book, brings_change
from metanow.rules.history.events import events_between
from metanow.rules.history.records import EVENTS
from metanow.rules.history.world import book_on
from metanow.rules.joined.meeting import day_of, friends_elsewhere, to_meet
from metanow.rules.joined.travellers import traveller_in_play, wave_of
from metanow.rules.waves.outlook import Meeting
from metanow.rules.waves.records import CLOCK, WAVES, wave_label
from metanow.rules.waves.timescape import present
from metanow.views.joined.places import places
from metanow.views.picture.aiming import PreviewText, tell_preview
from metanow.views.waves.cards import in_days

_EVENTS_LOOKED_AT = 500
_EVENTS_SUGGESTED = 7


@dataclass(frozen=True)
class JourneyOutlook:
    """The `gist` is enough to vote on, and `told` is the arithmetic behind it."""

    gist: str
    told: PreviewText


def company(view: View, dreamer: Dreamer) -> list[Dreamer]:
    """Return the dreamer and those who stand with them, who may be expected to come."""
    here = wave_of(view, dreamer)
    return [it for it in view.all(DREAMERS) if it.is_active and wave_of(view, it) == here]


def proposed(view: View, journey: Journey) -> JourneyOutlook | None:
    """Count on the proposer's company, as the proposer did, until any of them says otherwise."""
    going, voted = party(view, journey), {vote.voter for vote in journey.votes}
    expected = [it for it in company(view, view.one(DREAMERS, journey.maker)) if it.id not in voted]
    likely = [it for it in view.all(DREAMERS) if it in going or it in expected]
    return outlook(view, likely, journey.to)


def outlook(view: View, dreamers: Sequence[Dreamer], to: Destination) -> JourneyOutlook | None:
    """Say what would come of their going there."""
    try:
        day = day_of(view, to)
    except MetanowError:
        # Whom it was to meet has left play since. Going will say so.
        return None
    going = [dreamer for dreamer in dreamers if wave_of(view, dreamer).date != day]
    if not going:
        return None
    first, *others = (traveller_in_play(view, dreamer) for dreamer in going)
    names = listed(dreamer.name for dreamer in going)
    try:
        preview = preview_jump(view, first.name, written(day, calendar_of(view)), others)
    except MetanowError:
        # The host has moved a boundary since it was proposed. Going will say so.
        return None

    def as_one(meetings: Sequence[Meeting]) -> tuple[Meeting, ...]:
        """Have the party told of once, and not once for each of them."""
        party = {who.id: replace(first, name=names) for who in (first, *others)}
        return tuple(
            replace(it, travellers=tuple(party.get(who.id, who) for who in it.travellers))
            for it in meetings
        )

    before, after = as_one(preview.meetings_before), as_one(preview.meetings)
    told = tell_preview(replace(preview, meetings_before=before, meetings=after), calendar_of(view))
    gist = f"If {names} {'go' if others else 'goes'}, {_arrival(view, preview)}."
    return JourneyOutlook(gist + _held_back(view, going), told)


def _arrival(view: View, preview: JumpPreview) -> str:
    there = book_on(view, preview.to)
    calendar = calendar_of(view)
    for meeting in preview.meetings:
        if preview.traveller.id in [who.id for who in meeting.travellers]:
            mover = view.get(WAVES, meeting.move.wave.id) or meeting.move.wave
            if brings_change(Book(view, mover), there):
                return (
                    f"{wave_label(mover, calendar)} brings its changes there "
                    f"{in_days(meeting.in_days)}"
                )
    return "no change is on its way there"


def _held_back(view: View, going: Sequence[Dreamer]) -> str:
    left = wave_of(view, going[0])
    staying = [it.name for it in company(view, going[0]) if it not in going]
    if left.is_present or not staying:
        return ""
    calendar = calendar_of(view)
    return (
        f" With {listed(staying)} left behind, "
        f"the wave on {spoken(left.date, calendar)} cannot run."
    )


def destinations(view: View, dreamer: Dreamer) -> list[tuple[str, str]]:
    """Return the words and date for places worth a journey: friends, the present, key events."""
    here = wave_of(view, dreamer)
    friends = [it for it in places(view, ()) if it.date not in (here.date, present(view).date)]
    calendar = calendar_of(view)
    found = [(f"Meet {listed(it.party)}", spoken(it.date, calendar)) for it in friends]
    if not here.is_present:
        found.append(("The present", "present"))
    reachable = events_between(view, view.one(CLOCK).past, present(view).date)
    keys = (it for it in islice(reachable, _EVENTS_LOOKED_AT) if it.key and it.day != here.date)
    nearest = sorted(keys, key=lambda event: abs(event.day - here.date))[:_EVENTS_SUGGESTED]
    return found + [
        (it.title, spoken(it.day, calendar)) for it in sorted(nearest, key=EVENTS.order)
    ]


def friends_to_meet(view: View, dreamer: Dreamer) -> list[tuple[str, str]]:
    """Return the words and the destination for each friend on another date, which is not told."""
    return [(f"Meet {it.name}", to_meet(it)) for it in friends_elsewhere(view, dreamer)]
