"""Reading the last few meta days back out of the log."""

from collections.abc import Iterator, Sequence

from metanow.base.edits import Edited
from metanow.base.happenings import Happening
from metanow.base.records import View
from metanow.base.words import listed, sentence
from metanow.dates import Calendar, Day, calendar_of, spoken, with_names
from metanow.rules.waves.happenings import CellStirred, Jumped, WaveBroke, WaveRan, WaveStepped
from metanow.rules.waves.records import CLOCK, PRESENT, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import line, wave_under
from metanow.store.log import Log
from metanow.views.picture.scene import Clash, Leg, Run, Trails, colour_of

Days = Sequence[tuple[int, Sequence[Happening]]]
"""Log entries, oldest first: the meta day of each, and what happened in it."""

_MOST_DAYS = 24
_MOST_RUNS = 2000


def recent_days(view: View, log: Log) -> tuple[int, Days]:
    """Return the first meta day to show and the entries since. A crowded line gets fewer days."""
    today = view.one(CLOCK).meta_day
    first = max(0, today - max(2, min(_MOST_DAYS, _MOST_RUNS // len(line(view)))))
    return first, [(it.day, it.happened) for it in log.of_days(first, today) if it.step]


def shifts(days: Days, today: int) -> dict[Day, tuple[int, int]]:
    """Return each cell's inertia before and after last night, by its start."""
    stirred = (it for day, happened in days if day == today for it in happened)
    return {it.start: (it.before, it.inertia) for it in stirred if isinstance(it, CellStirred)}


def retrace(view: View, first_day: int, days: Days) -> Trails:
    """Marks are listed newest first, so that the oldest are the ones left out of a crowd."""
    # A wave that is gone has left no record of its origin, so its trail's first date stands in.
    origins = {wave.id: wave.origin for wave in line(view)}
    runs: list[Run] = []
    clashes: list[Clash] = []
    calendar = calendar_of(view)
    for day, happened in days:
        for it in happened if day > first_day else ():
            if isinstance(it, WaveStepped | WaveRan):
                wave = it.wave
                end = it.to if isinstance(it, WaveRan) else wave.date + 1
                origin = min(origins.setdefault(wave.id, wave.date), wave.date)
                runs.append(Run(wave.id, day, wave.date, end, origin, wave.strength))
            if isinstance(it, WaveRan | WaveBroke):
                clashes.extend(_clashes(runs[-1], it, calendar))
    legs = _legs(view, days, runs)
    return Trails(first_day, tuple(runs), tuple(reversed(clashes)), tuple(legs))


def _clashes(run: Run, it: WaveRan | WaveBroke, calendar: Calendar) -> Iterator[Clash]:
    if isinstance(it, WaveRan):
        for lost in it.overran:
            words = f"{it.wave.label} overran {lost.label} on {spoken(lost.date, calendar)}."
            yield Clash(
                run, lost.date, "overrun", lost.strength, sentence(with_names(words, calendar))
            )
    else:
        whom = listed(("the present", *it.names) if it.reached.id == PRESENT else it.names)
        words = f"{it.wave.label} reached {whom} on {spoken(run.end, calendar)}."
        yield Clash(
            run, run.end, "break", it.reached.strength, sentence(with_names(words, calendar))
        )


def _legs(view: View, days: Days, runs: Sequence[Run]) -> list[Leg]:
    """Walk each traveller back from where they stand, through their jumps and their nights."""
    jumps = [(day, it) for day, happened in days for it in happened if isinstance(it, Jumped)]
    steps = {
        (day, it.wave.date + 1)
        for day, happened in days
        for it in happened
        if isinstance(it, WaveStepped)
    }
    nights = {run.day for run in runs}
    added = {
        it.subject: day
        for day, happened in days
        for it in happened
        if isinstance(it, Edited) and it.action == "added"
    }
    today, legs = view.one(CLOCK).meta_day, []
    for who in view.all(TRAVELLERS):
        joined = added.get(f"the traveller {who.name}", -1)
        own = [(day, jump) for day, jump in jumps if jump.traveller == who.id]
        date = wave_under(view, who).date
        for day in range(today, today - len(nights) - 1, -1):
            while own and own[-1][0] == day:
                jump = own.pop()[1]
                legs.append(_leg(who, day, jump.start, jump.wave.date, jump=True))
                date = jump.start
            if day in nights and day > joined and (day, date) in steps:
                legs.append(_leg(who, day, date - 1, date, jump=False))
                date -= 1
            else:
                carried = (run for run in runs if (run.wave, run.day) == (PRESENT, day))
                date = next((run.start for run in carried if run.end == date), date)
    return sorted(legs, key=lambda leg: -leg.day)


def _leg(who: Traveller, day: int, start: Day, end: Day, *, jump: bool) -> Leg:
    return Leg(who.name, colour_of(who.number), day, start, end, jump)
