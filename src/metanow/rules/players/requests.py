"""What players ask of the GM: a jump, or a deed.

A request is outside the log, so that the GM's undo never meets one. Accepting it is logged, and
undoing that sets the request waiting again.
"""

from dataclasses import dataclass, replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import Kind, View, compound, sortable
from metanow.base.words import count
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.players.happenings import RequestAccepted
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import wave_under

MOST_WAITING = 20
_SETTLED_KEPT = 10

State = Literal["waiting", "accepted", "refused"]


@dataclass(frozen=True)
class Request:
    """A `deed`, or else a jump `to` a day or, with none, to wherever the present is by then.

    Each traveller numbers their own. `refusal` holds the GM's words, which may be empty.
    """

    traveller: str
    number: int
    meta_day: int
    date: Day
    deed: str | None = None
    to: Day | None = None
    refusal: str | None = None
    stay: int | None = None
    refused_on: int | None = None
    place: str = ""

    @property
    def key(self) -> str:
        return compound(self.traveller, sortable(self.number))


@dataclass(frozen=True)
class Grant:
    """The meta day on which a request was accepted, and the date that its traveller stood on."""

    request: str
    meta_day: int | None = None
    date: Day | None = None


REQUESTS = Kind("request", Request, lambda it: it.key, logged=False)
GRANTS = Kind("grant", Grant, lambda it: it.request)


def state_of(view: View, request: Request) -> State:
    if view.get(GRANTS, request.key):
        return "accepted"
    return "waiting" if request.refusal is None else "refused"


def answered_on(view: View, request: Request) -> int | None:
    """Return the meta day of the GM's answer. Where that is not on record, it is the request's."""
    if state_of(view, request) == "waiting":
        return None
    granted = view.get(GRANTS, request.key)
    day = granted.meta_day if granted else request.refused_on
    return request.meta_day if day is None else day


def redated(view: View, request: Request) -> Day | None:
    """Return the date that a deed has been or would be given, if it was reported on another."""
    if granted := view.get(GRANTS, request.key):
        date = granted.date
    else:
        date = wave_under(view, view.one(TRAVELLERS, request.traveller)).date
    return date if request.deed and date != request.date else None


def requests_of(view: View, traveller: Traveller) -> list[Request]:
    """Leave out those of a meta day that has been undone. A redo brings them back."""
    today = view.one(CLOCK).meta_day
    return [it for it in view.all(REQUESTS, compound(traveller.id)) if it.meta_day <= today]


def drop_those_to_come(draft: Draft) -> None:
    """Forget every request of a later meta day than the current one."""
    for request in draft.all(REQUESTS):
        if request.meta_day > draft.one(CLOCK).meta_day:
            draft.remove(REQUESTS, request.key)


def waiting(view: View) -> list[tuple[Traveller, Request]]:
    return [(who, it) for who in view.all(TRAVELLERS) for it in _waiting(view, who)]


def find_waiting(view: View, traveller: Traveller, number: int | None) -> Request:
    """Return one of a traveller's waiting requests: by its number, or else the oldest."""
    for request in _waiting(view, traveller):
        if number in (None, request.number):
            return request
    which = "no request" if number is None else f"no request {number}"
    raise MetanowError(
        "unknown_request",
        f"{traveller.name}: {which} is waiting. It may have been answered or withdrawn.",
    )


def own_reach(view: View, traveller: Traveller) -> tuple[Day, Day] | None:
    """Return what the machine reaches, as its owner sees it. Only the embedded know a boundary."""
    if traveller.range_years is None:
        return None
    here = wave_under(view, traveller).date
    calendar = calendar_of(view)
    last = here if traveller.embedded else calendar.add_years(here, traveller.range_years)
    return calendar.add_years(here, -traveller.range_years), last


def ask_to_jump(draft: Draft, traveller: Traveller, to: Day | None, place: str = "") -> Request:
    """Refuse only for what the traveller knows. The ends of the timescape are the GM's to check."""
    here, reach = wave_under(draft, traveller).date, own_reach(draft, traveller)
    calendar = calendar_of(draft)
    if to == here and not traveller.embedded:
        raise MetanowError(
            "already_there", f"You are on {spoken(here, calendar)}. Pick another date."
        )
    if traveller.embedded and to is not None and to > here:
        raise MetanowError(
            "outside_timescape",
            f"That has not happened yet. Pick a date up to {spoken(here, calendar)}.",
        )
    if wait := traveller.days_to_recharge(draft.one(CLOCK).meta_day):
        raise MetanowError(
            "recharging", f"Your machine needs {count(wait, 'more meta day')}. Ask again then."
        )
    if reach and to is not None and not reach[0] <= to <= reach[1]:
        raise MetanowError(
            "out_of_range",
            f"Your machine reaches from {spoken(reach[0], calendar)} to "
            f"{spoken(reach[1], calendar)}. "
            "Pick a nearer date.",
        )
    return _file(draft, traveller, to=to, place=place)


def report_deed(draft: Draft, traveller: Traveller, text: str) -> Request:
    if traveller.embedded:
        raise MetanowError(
            "embedded", "You are part of the present, and cannot change history. Jump first."
        )
    return _file(draft, traveller, deed=text)


def check_still_there(view: View, request: Request) -> None:
    """Refuse to record a deed in another stay than the one in which it was reported."""
    traveller = view.one(TRAVELLERS, request.traveller)
    if traveller.stay != request.stay:
        calendar = calendar_of(view)
        raise MetanowError(
            "moved_on",
            f"{traveller.name} reported this on {spoken(request.date, calendar)}, "
            f"and has since jumped or "
            "been transformed. Undo that and accept the deed first, or force it to be done on "
            f"{spoken(wave_under(view, traveller).date, calendar)}.",
        )


def refuse(draft: Draft, request: Request, words: str) -> None:
    draft.put(REQUESTS, replace(request, refusal=words, refused_on=draft.one(CLOCK).meta_day))


def grant(draft: Draft, request: Request) -> None:
    traveller = draft.one(TRAVELLERS, request.traveller)
    draft.note(RequestAccepted(traveller.name, request.date, redated(draft, request)))
    today, here = draft.one(CLOCK).meta_day, wave_under(draft, traveller).date
    draft.put(GRANTS, Grant(request.key, today, here))


def _waiting(view: View, traveller: Traveller) -> list[Request]:
    return [it for it in requests_of(view, traveller) if state_of(view, it) == "waiting"]


def _file(
    draft: Draft,
    traveller: Traveller,
    *,
    deed: str | None = None,
    to: Day | None = None,
    place: str = "",
) -> Request:
    unanswered = _waiting(draft, traveller)
    if len(unanswered) >= MOST_WAITING:
        raise MetanowError(
            "limit",
            f"{MOST_WAITING} of your requests are waiting. Withdraw one, or wait for the GM.",
        )
    settled = [it for it in requests_of(draft, traveller) if it not in unanswered]
    settled.sort(key=lambda it: answered_on(draft, it) or 0)
    for old in settled[:-_SETTLED_KEPT]:
        draft.remove(REQUESTS, old.key)
    number = draft.next_number(f"request of {traveller.id}")
    today, here = draft.one(CLOCK).meta_day, wave_under(draft, traveller).date
    return draft.put(
        REQUESTS,
        Request(traveller.id, number, today, here, deed, to, stay=traveller.stay, place=place),
    )
