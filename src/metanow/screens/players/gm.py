"""What the GM's screens for requests, reveals and detectors are given."""

from dataclasses import dataclass

from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.base.names import searchable
from metanow.base.records import View
from metanow.base.words import sentence
from metanow.campaign.checking import checked
from metanow.campaign.players.reveals import Secret
from metanow.dates import Day, calendar_of, spoken, written
from metanow.rules.history.entities.names import has_entities
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.events import events_between, events_including, tally
from metanow.rules.players import requests
from metanow.rules.players.copies import BREAK_CARDS
from metanow.rules.players.detectors import detector_of, readouts
from metanow.rules.players.handouts import HANDOUTS
from metanow.rules.players.requests import Request
from metanow.rules.players.reveals import revealed_to
from metanow.rules.waves.records import CELLS, TRAVELLERS, Traveller, wave_label
from metanow.rules.waves.timescape import cell_label, find_traveller, line, present, wave_under
from metanow.rules.waves.travel import check_jump, check_not_embedded
from metanow.screens.screen import Context, PageRequest

_MOST_IN_A_LIST = 500
_REVEALS_LISTED = 100


@dataclass(frozen=True)
class Asking:
    """A request that waits, and why it could not be accepted just as it stands."""

    traveller: Traveller
    request: Request
    trouble: MetanowError | None
    redated: Day | None = None
    """The date that a deed would be given, if days have passed since it was reported."""


def askings(page: PageRequest) -> list[Asking]:
    return [_asking(page.view, who, request) for who, request in requests.waiting(page.view)]


def parties(page: PageRequest) -> list[Traveller]:
    return page.view.all(TRAVELLERS)


def request_dialog(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    here = wave_under(view, traveller).date
    return {
        "asking": _asking(
            view, traveller, requests.find_waiting(view, traveller, page.number("number"))
        ),
        "today": [(it.id, f"A new version of “{it.title}”") for it in events_including(view, here)],
        "here": here,
    }


def secrets_dialog(page: PageRequest) -> Context:
    view = page.view
    traveller = find_traveller(view, page.text("who"))
    most = page.most(_REVEALS_LISTED)
    reveals, more = first_of(revealed_to(view, traveller), most)
    return {
        "traveller": traveller,
        "here": wave_under(view, traveller).date,
        "has_break": view.get(BREAK_CARDS, traveller.id) is not None,
        "detector": detector_of(view, traveller),
        "readout": next(readouts(view, traveller), None),
        "reveals": reveals,
        "older": most * 4 if more else None,
    }


def reveal_dialog(page: PageRequest) -> Context:
    secret = _secret(page)
    choices = _choices(page.view, secret.what)
    if choices is not None and secret.of and secret.of not in dict(choices):
        choices.append((secret.of, secret.of))
    return {
        "secret": secret,
        "choices": choices,
        "to": page.text("to"),
        "has_handouts": page.view.count(HANDOUTS) > 0,
        "has_people": has_entities(page.view),
    }


def reveal_preview(page: PageRequest) -> Context:
    secret = _secret(page)
    return {"copy": secret.copy_from(page.view) if secret.of else None}


def _secret(page: PageRequest) -> Secret:
    given = {name: text for name in ("what", "of", "at") if (text := page.text(name))}
    return checked(Secret, given)


def _choices(view: View, what: str) -> list[tuple[str, str]] | None:
    """Return what could be revealed of that kind, or None where there is too much to list."""
    calendar = calendar_of(view)
    match what:
        case "event" if tally(view).events > _MOST_IN_A_LIST:
            return None
        case "event":
            return [
                (it.id, f"{spoken(it.date, calendar)}: {it.title}") for it in events_between(view)
            ]
        case "entity":
            names, more = first_of((it.name for it in view.scan(ENTITIES)), _MOST_IN_A_LIST)
            return None if more else [(it, it) for it in sorted(names, key=searchable)]
        case "handout":
            return [(it.id, it.name) for it in view.scan(HANDOUTS)]
        case "wave":
            return [
                (it.id, f"{spoken(it.date, calendar)}: {sentence(wave_label(it, calendar))}")
                for it in line(view)
            ]
        case "cell":
            return [
                (written(it.start, calendar), cell_label(view, it, calendar))
                for it in view.all(CELLS)
            ]
        case _:
            return [(it.name, it.name) for it in view.all(TRAVELLERS)]


def _asking(view: View, traveller: Traveller, request: Request) -> Asking:
    try:
        if request.deed:
            check_not_embedded(traveller)
            requests.check_still_there(view, request)
        else:
            check_jump(view, traveller, present(view).date if request.to is None else request.to)
    except MetanowError as refusal:
        return Asking(traveller, request, refusal)
    return Asking(traveller, request, None, requests.redated(view, request))
