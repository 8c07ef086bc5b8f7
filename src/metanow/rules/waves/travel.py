"""What travellers do: arrive, jump, make attempts, settle and leave."""

from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import check_unused
from metanow.base.records import View
from metanow.base.words import count, possessive
from metanow.dates import Day, calendar_of, spoken, storing_calendar
from metanow.rules.waves.happenings import AttemptsNoted, Jumped, Settled, tag
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.placing import start_wave
from metanow.rules.waves.records import CLOCK, PRESENT, TRAVELLERS, WAVES, Traveller, Wave
from metanow.rules.waves.timescape import check_within, present, wave_on, wave_under


def add_traveller(
    draft: Draft, listener: TimescapeListener, name: str, at: Day | None
) -> Traveller:
    """Add a traveller with no machine, standing on a date or else embedded."""
    others = draft.all(TRAVELLERS)
    check_unused(name, others, "traveller")
    limits.check_room(len(others) + 1, limits.TRAVELLERS, "travellers")
    traveller = draft.put(TRAVELLERS, Traveller(draft.next_number("traveller"), name))
    if at is not None:
        wave = wave_on(draft, at) or start_wave(draft, listener, at, name)
        traveller = begin_stay(draft, traveller, wave)
    listener.traveller_added(traveller)
    return traveller


def remove_traveller(draft: Draft, listener: TimescapeListener, traveller: Traveller) -> None:
    draft.remove(TRAVELLERS, traveller.id)
    listener.traveller_removed(traveller)


def begin_stay(draft: Draft, traveller: Traveller, wave: Wave) -> Traveller:
    if wave.hurry:
        draft.put(WAVES, replace(wave, hurry=0))
    stay = draft.next_number("stay")
    return draft.put(TRAVELLERS, replace(traveller, wave=wave.id, arrived=wave.date, stay=stay))


def reach(view: View, traveller: Traveller) -> tuple[Day, Day]:
    """Return the first and last dates to which the traveller's machine can take them."""
    past, now = view.one(CLOCK).past, present(view).date
    if traveller.range_years is None:
        return past, now
    here = wave_under(view, traveller).date
    years = traveller.range_years
    calendar = calendar_of(view)
    return max(past, calendar.add_years(here, -years)), min(now, calendar.add_years(here, years))


def check_jump(view: View, traveller: Traveller, to: Day, *, force: bool = False) -> None:
    """Refuse a jump that the timescape does not allow or, unless it is forced, the machine."""
    check_within(view, to)
    calendar = calendar_of(view)
    if to == wave_under(view, traveller).date and not traveller.embedded:
        raise MetanowError(
            "already_there",
            f"{traveller.name}: already on {spoken(to, calendar)}. Pick another date.",
        )
    if force:
        return
    machine = f"{possessive(traveller.name)} machine"
    if wait := traveller.days_to_recharge(view.one(CLOCK).meta_day):
        raise MetanowError(
            "recharging",
            f"{machine} needs {count(wait, 'more meta day')} to recharge. Wait, or force the jump.",
        )
    first, last = reach(view, traveller)
    if not first <= to <= last:
        raise MetanowError(
            "out_of_range",
            f"{machine} reaches from {spoken(first, calendar)} to {spoken(last, calendar)}. "
            "Pick a nearer date, or force the jump.",
        )


def jump(
    draft: Draft, listener: TimescapeListener, traveller: Traveller, to: Day, *, force: bool = False
) -> Traveller:
    check_jump(draft, traveller, to, force=force)
    start = wave_under(draft, traveller).date
    waiting = wave_on(draft, to)
    wave = waiting or start_wave(draft, listener, to, traveller.name)
    landed = begin_stay(draft, replace(traveller, jumped_on=draft.one(CLOCK).meta_day), wave)
    draft.note(
        Jumped(
            traveller.id,
            traveller.name,
            start,
            tag(wave, storing_calendar(draft)),
            waiting is not None,
            force,
        )
    )
    listener.traveller_moved(traveller, landed)
    return landed


def settle(draft: Draft, listener: TimescapeListener, traveller: Traveller) -> None:
    if traveller.embedded:
        raise MetanowError("embedded", f"{traveller.name}: already settled in the present.")
    if traveller.wave != PRESENT:
        raise MetanowError(
            "not_on_present", f"{traveller.name} can settle only in the present. Jump there first."
        )
    settled = draft.put(TRAVELLERS, replace(traveller, wave=None, arrived=None, stay=None))
    draft.note(Settled(traveller.id, traveller.name))
    listener.traveller_moved(traveller, settled)


def check_not_embedded(traveller: Traveller) -> None:
    if traveller.embedded:
        raise MetanowError(
            "embedded",
            f"{traveller.name} cannot change history while embedded in the present. Jump first.",
        )


def note_attempts(draft: Draft, traveller: Traveller, number: int) -> None:
    """Put successful attempts in the pool of the traveller's wave, to be rolled tonight."""
    check_not_embedded(traveller)
    add_to_pool(draft, traveller, wave_under(draft, traveller), number)


def add_to_pool(draft: Draft, traveller: Traveller, wave: Wave, number: int) -> None:
    if number:
        wave = draft.put(WAVES, replace(wave, attempts=wave.attempts + number))
        draft.note(
            AttemptsNoted(traveller.name, tag(wave, storing_calendar(draft)), number, wave.attempts)
        )
