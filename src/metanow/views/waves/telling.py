"""The sentences for each happening on a timescape.

A traveller may be one person or a party, so no verb here has to agree with a name.
"""

from collections.abc import Iterator

from metanow.base.words import count, listed, sentence
from metanow.dates import Calendar, Span, spoken
from metanow.rules.waves import happenings as h
from metanow.rules.waves.records import PRESENT
from metanow.views.telling import Sentence, alert, tell, working

_YEARS_IN_TENTHS = 10
_BANDS = ("the lower of two d6", "a d6", "a d6 + 1", "the higher of two d6, + 1")


def distance_words(distance: Span, calendar: Calendar) -> str:
    """Say a distance. A great many days, as a quickened wave runs, are rounded to years."""
    year = calendar.add_years(0, 400) / 400
    if distance.unit == "day" and distance.amount >= year:
        years = distance.amount / year
        rounded = round(years, 1) if years < _YEARS_IN_TENTHS else round(years)
        return f"about {rounded:,.12g} {'year' if rounded == 1 else 'years'}"
    return str(distance)


def _name(wave: h.WaveTag) -> str:
    return sentence(wave.label)


def _change(before: int, after: int) -> str:
    if after == before:
        return f"stays {before}"
    return f"{'rises' if after > before else 'falls'} to {after}"


def _against(value: int, bar: str, limit: int) -> str:
    return f"{'above' if value > limit else 'not above'} {bar} {limit}"


@tell.register_dated
def _jumped(it: h.Jumped, calendar: Calendar) -> Iterator[Sentence]:
    forced = ", forced past the machine’s limits" if it.forced else ""
    joined = f", joining {it.wave.label}" if it.joined else ""
    yield Sentence(
        f"{it.name} jumped from {spoken(it.start, calendar)} to "
        f"{spoken(it.wave.date, calendar)}{joined}{forced}."
    )


@tell.register
def _settled(it: h.Settled) -> Iterator[Sentence]:
    yield Sentence(f"{it.name} settled in the present.")


@tell.register
def _attempts_noted(it: h.AttemptsNoted) -> Iterator[Sentence]:
    pool = "In the present they roll no dice" if it.wave.id == PRESENT else f"{it.total} today"
    yield Sentence(f"{it.name} made {count(it.count, 'attempt')} to change events. {pool}.")


@tell.register
def _attempt_rolled(it: h.AttemptRolled) -> Iterator[Sentence]:
    d10, *d6s = it.faces
    steps = f"d10 {d10}, {_against(d10, 'strength', it.wave.strength)}"
    if d6s:
        steps += f"; 2d6 {d6s[0]} + {d6s[1]}, {_against(sum(d6s), 'inertia', it.inertia)}"
    change = _change(it.wave.strength, it.strength)
    yield working(f"Attempt on {it.wave.label}: {steps}. Strength {change}.")


@tell.register
def _pool_closed(it: h.PoolClosed) -> Iterator[Sentence]:
    attempts = count(it.rolled, "attempt")
    if it.rolled < it.attempts:
        yield working(f"Of {it.attempts} attempts on {it.wave.label}, the pool takes {it.rolled}.")
    if it.strength > it.wave.strength:
        yield Sentence(
            f"{attempts} raised {it.wave.label} from strength {it.wave.strength} to {it.strength}."
        )
    else:
        yield Sentence(f"{attempts} left {it.wave.label} at strength {it.strength}.")


@tell.register_dated
def _accident_rolled(it: h.AccidentRolled, calendar: Calendar) -> Iterator[Sentence]:
    names = listed(it.names)
    if not it.faces:
        yield working(f"Accident for {names}: none can happen in inertia {it.inertia}.")
        return
    d6, *d10 = it.faces
    skill = f" less skill {it.skill}" if it.skill else ""
    steps = f"d6 {d6}{skill}, {_against(d6 - it.skill, 'inertia', it.inertia)}"
    if d10:
        steps += f"; d10 {d10[0]}, {_against(d10[0], 'strength', it.wave.strength)}"
    yield working(
        f"Accident for {names}: {steps}. Strength {_change(it.wave.strength, it.strength)}."
    )
    if it.strength > it.wave.strength:
        yield Sentence(
            f"{names} changed something by accident on {spoken(it.wave.date, calendar)}: "
            f"the wave there rose to strength {it.strength}."
        )


@tell.register_dated
def _wave_stepped(it: h.WaveStepped, calendar: Calendar) -> Iterator[Sentence]:
    yield working(
        f"{_name(it.wave)} is pinned, and steps one day to {spoken(it.wave.date + 1, calendar)}."
    )


@tell.register_dated
def _wave_ran(it: h.WaveRan, calendar: Calendar) -> Iterator[Sentence]:
    why = {
        "speeds": f"has {it.ahead} ahead and {it.behind} behind",
        "crossing": "must cross its cell in the days that the house rules allow",
        "hurry": "is hurried",
    }
    yield working(
        f"{_name(it.wave)} {why[it.paced_by]}, so it heads "
        f"{it.distance} on from {spoken(it.wave.date, calendar)}, and "
        f"{'is stopped on' if it.stopped else 'reaches'} {spoken(it.to, calendar)}."
    )
    if it.wave.strength and not it.stopped:
        yield Sentence(
            f"{_name(it.wave)} (strength {it.wave.strength}) ran "
            f"{distance_words(it.distance, calendar)}, to {spoken(it.to, calendar)}."
        )
    if it.overran:
        yield Sentence(f"{_name(it.wave)} overran {listed(wave.label for wave in it.overran)}.")


@tell.register
def _hurried(it: h.Hurried) -> Iterator[Sentence]:
    if it.days:
        yield Sentence(f"Hurried {it.wave.label}, to arrive within {count(it.days, 'meta day')}.")
    else:
        yield Sentence(f"{_name(it.wave)} goes at its own pace again.")


@tell.register_dated
def _wave_broke(it: h.WaveBroke, calendar: Calendar) -> Iterator[Sentence]:
    wave, date = (
        f"{_name(it.wave)} (strength {it.wave.strength})",
        spoken(it.reached.date, calendar),
    )
    if it.reached.id == PRESENT:
        over = f", breaking over {listed(it.names)}" if it.names else ""
        yield alert(
            f"{wave} reached the present on {date}{over}. Its history is now the present’s."
        )
    else:
        yield alert(f"{wave} broke over {listed(it.names)} on {date}.")
    if it.transformed:
        yield alert(
            f"Transformed: {listed(it.transformed)}. To the world around them they have only "
            "just arrived; they keep their memory and what they carry."
        )


@tell.register
def _strength_taken(it: h.StrengthTaken) -> Iterator[Sentence]:
    yield Sentence(f"{_name(it.wave)} took strength {it.strength} from a wave that it overran.")


@tell.register
def _inertia_rolled(it: h.InertiaRolled) -> Iterator[Sentence]:
    yield working(f"Inertia of {it.cell}: {_BANDS[it.band]} ({listed(it.faces)}) is {it.inertia}.")


@tell.register
def _cell_opened(it: h.CellOpened) -> Iterator[Sentence]:
    yield Sentence(f"The present entered a new cell, {it.cell}, of inertia {it.inertia}.")


@tell.register
def _cell_pulled(it: h.CellPulled) -> Iterator[Sentence]:
    yield working(
        f"In {it.cell} the inertia threshold is 10 + {it.inertia} − d10 {it.faces[0]} = "
        f"{it.inertia_threshold}, and the wave threshold is d10 {it.wave_threshold}."
    )


@tell.register
def _wave_drifted(it: h.WaveDrifted) -> Iterator[Sentence]:
    before = it.wave.strength
    inertia, wave = (
        f"{'below' if before < bar else 'at or above'} {bar}"
        for bar in (it.inertia_threshold, it.wave_threshold)
    )
    yield working(
        f"{_name(it.wave)}: strength {before} is {inertia} and {wave}, "
        f"so it {_change(before, it.strength)}."
    )
    if it.strength != before:
        verb = "grew" if it.strength > before else "weakened"
        yield Sentence(f"{_name(it.wave)} {verb} from {before} to {it.strength}.")


@tell.register
def _cell_stirred(it: h.CellStirred) -> Iterator[Sentence]:
    yield working(
        f"In {it.cell}, with inertia {it.before} and a strongest free wave of {it.strongest}, the "
        f"change threshold is {it.threshold}. Two d6: {listed(it.faces)}. "
        f"Inertia {_change(it.before, it.inertia)}."
    )
    if it.inertia != it.before:
        verb = "rose" if it.inertia > it.before else "fell"
        yield Sentence(f"The inertia of {it.cell} {verb} to {it.inertia}.")


@tell.register_dated
def _day_began(it: h.DayBegan, calendar: Calendar) -> Iterator[Sentence]:
    yield working(
        f"Meta day {it.meta_day} begins, with the present on {spoken(it.present, calendar)}."
    )


@tell.register
def _skipped(it: h.Skipped) -> Iterator[Sentence]:
    over = f"Over the {it.days:,} days skipped,"
    for moved in it.waves:
        was, now = moved.wave, moved.strength
        if now is None:
            yield Sentence(f"{over} {was.label} (strength {was.strength}) came to an end.")
        else:
            verb = "grew" if now > was.strength else "weakened"
            yield Sentence(f"{over} {was.label} {verb} from {was.strength} to {now}.")
    for cell in it.cells:
        verb = "rose" if cell.after > cell.before else "fell"
        yield Sentence(
            f"{over} the inertia of {cell.cell} {verb} from {cell.before} to {cell.after}."
        )
    if it.more_notable_days:
        yield alert(f"The log has {count(it.more_notable_days, 'earlier day')} of note as well.")


@tell.register
def _divergence_rolled(it: h.DivergenceRolled) -> Iterator[Sentence]:
    yield Sentence(
        f"History {'diverges' if it.diverges else 'converges'}: the d10 showed {it.face}, "
        f"against a threshold of {it.threshold}."
    )
    bonus = it.threshold - it.strength + it.inertia
    yield working(f"{bonus} + strength {it.strength} − inertia {it.inertia} = {it.threshold}.")


@tell.register
def _reminder_fell_due(it: h.ReminderFellDue) -> Iterator[Sentence]:
    yield alert(f"Reminder: {it.text}")
