"""Starting, moving and removing waves outside the day's routine."""

from dataclasses import replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import Altered, Edited
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.dates import Day, calendar_of, spoken, storing_calendar
from metanow.dice import Dice
from metanow.rules.waves.cells import reach_present
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.records import CLOCK, TRAVELLERS, WAVES, Wave, wave_label
from metanow.rules.waves.reminders import ring_reminders
from metanow.rules.waves.timescape import check_within, line, standing, wave_on


def start_wave(draft: Draft, listener: TimescapeListener, day: Day, maker: str = "") -> Wave:
    """Start a wave of strength 0 on a date that has none."""
    _check_vacant(draft, day)
    limits.check_room(len(line(draft)), limits.WAVES, "waves")
    wave = draft.put(WAVES, Wave(f"w{draft.next_number('wave')}", day, day, maker=maker))
    listener.wave_started(wave)
    return wave


def place_wave(draft: Draft, listener: TimescapeListener, wave: Wave, day: Day, dice: Dice) -> None:
    """Put a wave on another date by hand. Its travellers go with it, and so do their stays."""
    if wave.is_present:
        _check_last(draft, day)
    else:
        _check_vacant(draft, day)
    placed = draft.put(WAVES, replace(wave, date=day, origin=min(wave.origin, day)))
    for traveller in standing(draft).get(wave.id, ()):
        if traveller.arrived is not None:
            arrived = traveller.arrived + day - wave.date
            draft.put(TRAVELLERS, replace(traveller, arrived=arrived))
    storing = storing_calendar(draft)
    draft.note(
        Edited(
            "changed",
            wave_label(wave, storing),
            (Altered("date", spoken(wave.date, storing), spoken(day, storing)),),
        )
    )
    reach_present(draft, dice)
    ring_reminders(draft)
    listener.wave_placed(placed, wave.date)


def remove_wave(draft: Draft, listener: TimescapeListener, wave: Wave) -> None:
    if wave.is_present:
        raise MetanowError("not_the_present", "The present cannot be removed. Pick another wave.")
    if travellers := standing(draft).get(wave.id):
        names = listed(traveller.name for traveller in travellers)
        calendar = calendar_of(draft)
        raise MetanowError(
            "wave_pinned",
            f"{sentence(wave_label(wave, calendar))} carries {names}. Jump them away first.",
        )
    draft.remove(WAVES, wave.id)
    draft.note(Edited("removed", wave_label(wave, storing_calendar(draft))))
    listener.wave_removed(wave)


def _check_vacant(view: View, day: Day) -> None:
    check_within(view, day)
    if other := wave_on(view, day):
        calendar = calendar_of(view)
        raise MetanowError(
            "date_taken",
            f"{sentence(wave_label(other, calendar))} already stands on "
            f"{spoken(day, calendar)}. Pick another date.",
        )


def _check_last(view: View, day: Day) -> None:
    others = line(view)[:-1]
    earliest = others[-1].date + 1 if others else view.one(CLOCK).past
    if day < earliest:
        calendar = calendar_of(view)
        raise MetanowError(
            "outside_timescape",
            "The present comes after the past boundary and every wave. "
            f"Pick {spoken(earliest, calendar)} or later.",
        )
