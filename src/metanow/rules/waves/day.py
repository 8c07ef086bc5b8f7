"""The routine of the meta day. Dice are rolled in exactly the order written here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.base.words import listed
from metanow.dates import storing_calendar
from metanow.dice import Dice
from metanow.rules.waves import rolls
from metanow.rules.waves.cells import reach_present
from metanow.rules.waves.happenings import (
    AccidentRolled,
    AttemptRolled,
    CellPulled,
    CellStirred,
    DayBegan,
    PoolClosed,
    WaveDrifted,
    tag,
)
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.moving import move_waves
from metanow.rules.waves.records import CELLS, CLOCK, WAVES, Cell, Traveller, Wave, wave_label
from metanow.rules.waves.reminders import ring_reminders
from metanow.rules.waves.timescape import cell_at, cell_label, line, present, standing


def next_day(draft: Draft, listener: TimescapeListener, dice: Dice) -> None:
    _close_day(draft, dice)
    # The number rises here, so that what the moves do is dated to the morning that reports it.
    meta_day = draft.one(CLOCK).meta_day + 1
    draft.put(CLOCK, replace(draft.one(CLOCK), meta_day=meta_day))
    move_waves(draft, listener)
    reach_present(draft, dice)
    _work_on_waves(draft, dice)
    _work_on_inertia(draft, dice)
    draft.note(DayBegan(meta_day, present(draft).date))
    ring_reminders(draft)
    listener.day_ended()


def _close_day(draft: Draft, dice: Dice) -> None:
    """Step 1: roll each wave's attempts or, where travellers made none, for an accident."""
    pinned = standing(draft)
    for wave in line(draft):
        if wave.is_present:
            strength = 0
        elif wave.attempts:
            strength = _roll_pool(draft, wave, dice)
        elif wave.id in pinned:
            strength = _roll_accident(draft, wave, pinned[wave.id], dice)
        else:
            continue
        draft.put(WAVES, replace(wave, strength=strength, attempts=0))


def _roll_pool(draft: Draft, wave: Wave, dice: Dice) -> int:
    inertia = cell_at(draft, wave.date).inertia
    rolled = min(wave.attempts, draft.one(WAVES_RULES).pool_limit)
    strength = wave.strength
    storing = storing_calendar(draft)
    for number in range(1, rolled + 1):
        before = tag(replace(wave, strength=strength), storing)
        to_beat = _to_beat(strength, inertia)
        throw = dice.about(f"attempt {number} of {rolled} on {wave_label(wave, storing)} {to_beat}")
        strength = rolls.attempt(strength, inertia, throw)
        draft.note(AttemptRolled(before, inertia, throw.faces, strength))
    draft.note(PoolClosed(tag(wave, storing), wave.attempts, rolled, strength))
    return strength


def _roll_accident(draft: Draft, wave: Wave, travellers: Sequence[Traveller], dice: Dice) -> int:
    inertia = cell_at(draft, wave.date).inertia
    skill = min(traveller.skill for traveller in travellers)
    names = tuple(traveller.name for traveller in travellers)
    throw = dice.about(f"an accident for {listed(names)} {_to_beat(wave.strength, inertia, skill)}")
    strength = rolls.accident(wave.strength, inertia, skill, throw)
    draft.note(
        AccidentRolled(
            tag(wave, storing_calendar(draft)), names, inertia, skill, throw.faces, strength
        )
    )
    return strength


def _to_beat(strength: int, inertia: int, skill: int = 0) -> str:
    """Tell whoever throws real dice what the faces are held against."""
    less = f", skill {skill}" if skill else ""
    return f"(strength {strength}, inertia {inertia}{less})"


def _work_on_waves(draft: Draft, dice: Dice) -> None:
    """Step 4: one pair of dice for each cell works on all its waves that have any strength."""
    storing = storing_calendar(draft)
    for cell, waves in _by_cell(draft, [wave for wave in line(draft) if wave.strength]):
        label = cell_label(draft, cell, storing)
        throw = dice.about(f"the pull of {label} on its waves")
        pull = rolls.pull(cell.inertia, throw)
        draft.note(CellPulled(label, cell.inertia, throw.faces, *pull))
        for wave in waves:
            strength = rolls.drift(wave.strength, pull)
            draft.put(WAVES, replace(wave, strength=strength))
            draft.note(WaveDrifted(tag(wave, storing), *pull, strength))


def _work_on_inertia(draft: Draft, dice: Dice) -> None:
    """Step 5: the free waves in each cell work on its inertia."""
    pinned = standing(draft)
    calm_waves_count = draft.one(WAVES_RULES).calm_waves_move_inertia
    free = [wave for wave in line(draft)[:-1] if wave.id not in pinned]
    storing = storing_calendar(draft)
    for cell, waves in _by_cell(draft, free):
        strongest = rolls.stirring((wave.strength for wave in waves), calm_waves_count)
        if strongest is None:
            continue
        label = cell_label(draft, cell, storing)
        throw = dice.about(f"the inertia of {label}")
        threshold = rolls.change_threshold(cell.inertia, strongest)
        inertia = rolls.stir(cell.inertia, threshold, throw)
        draft.put(CELLS, replace(cell, inertia=inertia))
        draft.note(
            CellStirred(label, cell.start, cell.inertia, strongest, threshold, throw.faces, inertia)
        )


def _by_cell(view: View, waves: Iterable[Wave]) -> Iterator[tuple[Cell, list[Wave]]]:
    for cell, within in groupby(waves, lambda wave: cell_at(view, wave.date)):
        yield cell, list(within)
