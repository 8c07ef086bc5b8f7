"""What the GM needs to know about each traveller, wave and reminder, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import count, listed, sentence
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.history.stays import place_of
from metanow.rules.plans.foresight import planned_meetings, planned_tomorrow
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.outlook import Meeting
from metanow.rules.waves.records import (
    CLOCK,
    REMINDERS,
    TRAVELLERS,
    WAVES,
    Reminder,
    Traveller,
    Wave,
)
from metanow.rules.waves.timescape import cell_at, line, standing, wave_under
from metanow.views.waves.telling import distance_words

DAYS_OF_WARNING = 7


@dataclass(frozen=True)
class TravellerCard:
    traveller: Traveller
    wave: Wave
    inertia: int
    where: str
    machine: str
    today: str
    warning: str
    urgent: bool
    place: str


@dataclass(frozen=True)
class WaveRow:
    wave: Wave
    inertia: int
    motion: str
    free: bool
    """Whether it can be hurried."""


def when(days_on: int) -> str:
    """The short form, for a forecast or a picture, in which every day is a meta day."""
    return {0: "today", 1: "tomorrow"}.get(days_on, f"in {days_on:,} days")


def in_days(days: int) -> str:
    return "tomorrow" if days == 1 else f"in {count(days, 'meta day')}"


@memoized
def traveller_cards(view: View) -> list[TravellerCard]:
    soonest: dict[str, Meeting] = {}
    for meeting in planned_meetings(view, DAYS_OF_WARNING):
        for traveller in meeting.travellers:
            soonest.setdefault(traveller.id, meeting)
    return [_card(view, who, soonest.get(who.id)) for who in view.all(TRAVELLERS)]


def coming_wave(view: View, meeting: Meeting) -> str:
    mover = meeting.move.wave
    begun = view.get(WAVES, mover.id)
    return f"a wave, now of strength {mover.strength}," if begun else "a planned wave"


def _card(view: View, traveller: Traveller, meeting: Meeting | None) -> TravellerCard:
    wave = wave_under(view, traveller)
    inertia = cell_at(view, wave.date).inertia
    warning = ""
    if meeting:
        warning = f"{sentence(coming_wave(view, meeting))} arrives {in_days(meeting.in_days)}."
    return TravellerCard(
        traveller,
        wave,
        inertia,
        where=_where(traveller, wave, inertia, calendar_of(view)),
        machine=machine_words(traveller, view.one(CLOCK).meta_day),
        today=_today(traveller, wave, view.one(WAVES_RULES).pool_limit),
        warning=warning,
        urgent=meeting is not None and meeting.in_days == 1,
        place=place_of(view, traveller),
    )


def _where(traveller: Traveller, wave: Wave, inertia: int, calendar: Calendar) -> str:
    if traveller.arrived is None:
        return f"{spoken(wave.date, calendar)} · embedded in the present"
    days = wave.date - traveller.arrived
    stay = f"here {count(days, 'day')}" if days else "arrived today"
    ground = "on the present" if wave.is_present else f"strength {wave.strength}"
    return f"{spoken(wave.date, calendar)} · {stay} · {ground} · inertia {inertia}"


def machine_words(traveller: Traveller, meta_day: int) -> str:
    if not (traveller.range_years or traveller.recharge_days):
        return "jumps freely"
    wait = traveller.days_to_recharge(meta_day)
    ready = f"ready {in_days(wait)}" if wait else "machine ready"
    return f"{ready} · {count(traveller.range_years, 'year')}" if traveller.range_years else ready


def _today(traveller: Traveller, wave: Wave, pool_limit: int) -> str:
    if traveller.embedded:
        return "Carried along with the present until they jump."
    if wave.is_present:
        return "Attempts on the present roll no dice."
    if not wave.attempts:
        return "No attempts today."
    capped = f", of which {pool_limit} will be rolled" if wave.attempts > pool_limit else ""
    return f"{count(wave.attempts, 'attempt')} today{capped}."


def wave_rows(view: View) -> list[WaveRow]:
    waves, pinned, rules = line(view), standing(view), view.one(WAVES_RULES)
    tonight = {move.wave.id: move.distance for move in planned_tomorrow(view).moves}
    rows = []
    for behind, wave in enumerate(waves):
        if wave.id in pinned:
            motion = f"pinned by {listed(who.name for who in pinned[wave.id])}"
        else:
            distance = tonight.get(wave.id) or rules.distance(len(waves) - 1 - 2 * behind)
            pace = distance_words(distance, calendar_of(view))
            motion = f"{'hurried' if wave.hurry else 'free'}, {pace} a day"
        free = not (wave.is_present or wave.id in pinned)
        rows.append(WaveRow(wave, cell_at(view, wave.date).inertia, sentence(motion), free))
    return rows


@memoized
def reminder_rows(view: View) -> Sequence[tuple[Reminder, str]]:
    """Return each reminder with the words for when it falls due, those now due first."""
    today = view.one(CLOCK).meta_day
    reminders = sorted(view.all(REMINDERS), key=lambda reminder: not reminder.due)
    calendar = calendar_of(view)
    return [(reminder, _when(reminder, today, calendar)) for reminder in reminders]


def _when(reminder: Reminder, today: int, calendar: Calendar) -> str:
    if reminder.due:
        return "due now"
    if reminder.date is not None:
        return f"when the present reaches {spoken(reminder.date, calendar)}"
    return in_days((reminder.meta_day or today) - today)
