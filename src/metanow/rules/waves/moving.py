"""Making the day's moves: sweeping, overrunning, and breaking over travellers."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.dates import Calendar, storing_calendar
from metanow.rules.waves.happenings import StrengthTaken, WaveBroke, WaveRan, WaveStepped, tag
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.movement import WaveMove, moves
from metanow.rules.waves.pace import Pacing
from metanow.rules.waves.records import TRAVELLERS, WAVES, Traveller, Wave
from metanow.rules.waves.timescape import line, standing
from metanow.rules.waves.travel import begin_stay


def move_waves(draft: Draft, listener: TimescapeListener) -> None:
    """Steps 2 and 3."""
    rules = draft.one(WAVES_RULES)
    storing = storing_calendar(draft)
    for move in moves(line(draft), standing(draft), Pacing.of(draft)):
        draft.note(WaveStepped(tag(move.wave, storing)) if move.pinned else _run(move, storing))
        mover = draft.put(WAVES, move.moved)
        listener.wave_moved(move)
        for wave in move.overrun:
            draft.remove(WAVES, wave.id)
            listener.wave_removed(wave)
        if move.reached:
            _break(draft, listener, move, move.reached)
        if rules.overrun_strength == "higher" and not move.merges:
            _take_strength(draft, mover, move)


def _run(move: WaveMove, calendar: Calendar) -> WaveRan:
    return WaveRan(
        tag(move.wave, calendar),
        move.to,
        ahead=len(move.ahead),
        behind=move.behind,
        distance=move.distance,
        overran=tuple(tag(wave, calendar) for wave in move.overrun),
        stopped=move.reached is not None,
        paced_by=move.paced_by,
    )


def _break(draft: Draft, listener: TimescapeListener, move: WaveMove, reached: Wave) -> None:
    """Stop the mover on a pinned wave, which it replaces, or on the present, which absorbs it."""
    stood = standing(draft).get(reached.id, [])
    transformed = [who for who in stood if _is_transformed(listener, move, who)]
    gone, staying = (move.wave, reached) if move.merges else (reached, move.wave)
    draft.remove(WAVES, gone.id)
    for traveller in stood:
        if traveller in transformed:
            begin_stay(draft, traveller, draft.one(WAVES, staying.id))
        else:
            draft.put(TRAVELLERS, replace(traveller, wave=staying.id))
    names = tuple(who.name for who in stood)
    storing = storing_calendar(draft)
    draft.note(
        WaveBroke(
            tag(move.wave, storing),
            tag(reached, storing),
            names,
            tuple(t.name for t in transformed),
        )
    )
    listener.wave_broke(move, stood, transformed)
    listener.wave_removed(gone)


def _is_transformed(listener: TimescapeListener, move: WaveMove, traveller: Traveller) -> bool:
    from_before = traveller.arrived is not None and move.wave.origin < traveller.arrived
    return (move.wave.strength > 0 and from_before) or listener.past_differs(move, traveller)


def _take_strength(draft: Draft, mover: Wave, move: WaveMove) -> None:
    met = (*move.overrun, move.reached) if move.reached else move.overrun
    strength = max((wave.strength for wave in met), default=0)
    if strength > mover.strength:
        draft.put(WAVES, replace(mover, strength=strength))
        draft.note(StrengthTaken(tag(mover, storing_calendar(draft)), strength))
