"""Which wave to offer to hurry, and what would come of it."""

from metanow.base.draft import Draft
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import count, sentence
from metanow.dates import calendar_of
from metanow.rules.forecast.start import Start
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.waves.pace import hurry
from metanow.rules.waves.records import WAVES, Wave
from metanow.rules.waves.timescape import line, standing
from metanow.views.waves.cards import DAYS_OF_WARNING, in_days

_MOST_WAVE_DAYS = 10_000


def free_waves(view: View) -> list[Wave]:
    """Return the waves that can be hurried: the strongest first and, of equals, the earliest."""
    pinned = standing(view)
    free = (wave for wave in line(view)[:-1] if wave.id not in pinned)
    return sorted(free, key=lambda wave: -wave.strength)


@memoized
def far_wave(view: View) -> str | None:
    """Return the id of the strongest wave that is far off. A calm one will do if none is near."""
    near = {meeting.move.wave.id for meeting in planned_meetings(view, DAYS_OF_WARNING)}
    far = (wave for wave in free_waves(view) if wave.id not in near)
    return next((wave.id for wave in far if wave.strength or not near), None)


def hurry_outlook(view: View, wave: Wave, days: int) -> str:
    from metanow.rules.forecast.next_arrival import arrival_of
    from metanow.views.forecast.answers import arriving
    from metanow.views.forecast.chances import in_words

    draft = Draft(view)
    hurry(draft, wave, days)
    if not days:
        return "It will go at its own pace."
    # It may be a day late, if another wave overruns it and takes its hurry over.
    looked = min(days + 1, _MOST_WAVE_DAYS // view.count(WAVES))
    if (coming := arrival_of(Start.of(draft), wave.id, looked)) is None:
        why = ": a planned jump gets in its way" if looked > days else ""
        return f"It reaches nobody in the next {count(looked, 'meta day')}{why}."
    arrival = coming.arrival
    overrun = "" if arrival.wave.id == wave.id else "Another wave overruns it first. "
    return (
        f"{overrun}{sentence(in_days(arrival.day))} {arriving(arrival, calendar_of(view))}. "
        f"{in_words('Its strength', coming.strength)}"
    )
