"""A party's knowledge in words. Nothing here can reach a campaign."""

from metanow.base.words import count
from metanow.dates import Calendar, Day, spoken, with_names
from metanow.rules.history.journals import just_transformed
from metanow.rules.history.wording import reads_with_title
from metanow.rules.players.detectors import Blip, Detector, Readout
from metanow.rules.players.knowledge import JournalLine, Machine, OwnRequest, Party
from metanow.rules.players.requests import Request
from metanow.views.history.journal import sentence_for
from metanow.views.picture.axis import rough_length
from metanow.views.waves.cards import in_days

_DAYS_TOLD_AS_DAYS = 730

TRANSFORMED = (
    "The past has changed around you. You keep your memory and what you carry, "
    "but what you did here is wiped, and nobody here has met you."
)


def stay_words(party: Party) -> str:
    return f"In {party.place}. {_stay(party)}" if party.place else _stay(party)


def _stay(party: Party) -> str:
    if party.arrived is None:
        return "Embedded in the present: you live there like anybody else, until you jump."
    days = party.date - party.arrived
    if days:
        return f"Here for {count(days, 'day')}."
    transformed = just_transformed(line.what for line in party.journal)
    if transformed:
        return f"Transformed today, when a wave broke. {TRANSFORMED}"
    return "Arrived today."


def machine_words(machine: Machine, calendar: Calendar) -> str:
    if not (machine.range_years or machine.recharge_days):
        return "You jump freely, as far and as often as time allows."
    words = [f"Ready {in_days(machine.ready_in)}." if machine.ready_in else "Ready."]
    if machine.reach:
        words.append(
            f"It reaches from {spoken(machine.reach[0], calendar)} to "
            f"{spoken(machine.reach[1], calendar)}."
        )
    if machine.recharge_days:
        words.append(f"It takes {count(machine.recharge_days, 'meta day')} to recharge.")
    return " ".join(words)


def detector_words(detector: Detector) -> str:
    if detector.range_years is None:
        return "Warns of a wave a day ahead." if detector.grade == "warning" else "No detector."
    verb = "Measures" if detector.grade == "full" else "Finds"
    return f"{verb} the waves within {count(detector.range_years, 'year')}."


def readout_words(readout: Readout) -> str:
    if readout.detector.range_years is None:
        return "A wave will reach you tomorrow!" if readout.warned else "No wave is due tomorrow."
    others = sum(blip.date != readout.date for blip in readout.blips)
    waves = count(others, "other wave") if others else "No other wave"
    return f"{waves} within {count(readout.detector.range_years, 'year')}."


def blip_words(blip: Blip, here: Day, calendar: Calendar) -> str:
    """Say where a wave was from the one who read the detector, and what else it showed."""
    words = [_distance(here, blip.date, calendar)]
    if blip.inertia is not None:
        words.append("the present" if blip.strength is None else f"strength {blip.strength}")
        words.append(f"inertia {blip.inertia}")
    if blip.occupied and blip.date != here:
        words.append("somebody is on it")
    return " · ".join(words)


def _distance(here: Day, there: Day, calendar: Calendar) -> str:
    if here == there:
        return "your own"
    if abs(there - here) <= _DAYS_TOLD_AS_DAYS:
        gap = count(abs(there - here), "day")
    else:
        gap = f"about {rough_length(abs(there - here), calendar)}"
    return f"{gap} {'behind' if there < here else 'ahead'}"


def journal_words(line: JournalLine, calendar: Calendar) -> tuple[str, str]:
    """Return a line's heading, and the story text beneath it, if it has any."""
    if line.event is None:
        return sentence_for(line.what, line.date, None, calendar, line.lived_by), ""
    story = reads_with_title(line.event.title or "", line.event.text)
    when = with_names(line.event.when, calendar)
    about = f"of {when}" if line.what == "learned" else f"this ({when})"
    return f"{line.lived_by or 'You'} {line.what} {about}:", story


def redating_words(date: Day, calendar: Calendar) -> str:
    return (
        f"They have lived on since. If you accept it, the deed is dated {spoken(date, calendar)}."
    )


def fresh_and_old(party: Party | None, today: int) -> tuple[list[OwnRequest], list[OwnRequest]]:
    """Part the requests that wait, or were answered since yesterday, from the rest."""
    asked = party.requests if party else ()
    old = [it for it in asked if it.answered_on is not None and it.answered_on + 1 < today]
    return [it for it in asked if it not in old], old


def request_words(request: Request | OwnRequest, calendar: Calendar) -> str:
    if request.deed:
        return request.deed
    to = "the present" if request.to is None else spoken(request.to, calendar)
    return f"Jump to {to}, in {request.place}." if request.place else f"Jump to {to}."
