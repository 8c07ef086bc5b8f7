"""Choosing whose “Previously…” to tell."""

from metanow.base.names import fold
from metanow.campaign.context import Snapshot
from metanow.campaign.evenings.ending import EveningSpan, find_evening
from metanow.campaign.evenings.known import known_in
from metanow.campaign.evenings.notes import notes_of
from metanow.campaign.players.seats import traveller_in
from metanow.campaign.seat import HOST, Seat
from metanow.dates import calendar_of
from metanow.rules.joined.travellers import find_reader
from metanow.rules.players.reveals import EVERYBODY
from metanow.rules.waves.records import Traveller
from metanow.views.evenings import party
from metanow.views.evenings.played import as_played
from metanow.views.evenings.standing import as_things_stand
from metanow.views.evenings.summary import Previously, summary


def previously(
    snapshot: Snapshot, evening: int | None = None, who: str | None = None, seat: Seat = HOST
) -> Previously:
    """Tell a seat its own. The host may name `who`, or "everybody", to be told theirs instead."""
    view = snapshot.view
    span = find_evening(view, evening)
    if seat.is_host and not who:
        return _whole(snapshot, span, for_host=True)
    if not snapshot.about.gm:
        return _whole(snapshot, span, for_host=False)
    if not (seat.is_host and who):
        return _as_known(snapshot, span, traveller_in(seat, view))
    return _as_known(snapshot, span, None if fold(who) == EVERYBODY else find_reader(view, who))


def _whole(snapshot: Snapshot, span: EveningSpan, *, for_host: bool) -> Previously:
    view, about = snapshot.view, snapshot.about
    notes = [it.text for it in notes_of(view, HOST) if for_host and it.evening == span.number]
    then = {"Scene notes": notes, **as_played(snapshot, span)}
    now = as_things_stand(view, for_host=for_host)
    whom = "for the GM’s eyes" if about.gm else ""
    return summary(about.title, span, whom, calendar_of(view), then, now)


def _as_known(snapshot: Snapshot, span: EveningSpan, traveller: Traveller | None) -> Previously:
    known, calendar = known_in(snapshot.view, traveller, span), calendar_of(snapshot.view)
    whom = f"as known to {known.party.name if known.party else EVERYBODY}"
    then, now = party.as_they_knew_it(known, calendar), party.as_they_stand(known, calendar)
    return summary(snapshot.about.title, span, whom, calendar, then, now)
