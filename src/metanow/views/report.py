"""Reports of log entries for the host: what mattered first, then the working and the dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import metanow.views.dream.telling
import metanow.views.evenings.telling
import metanow.views.history.telling
import metanow.views.joined.telling
import metanow.views.plans.telling
import metanow.views.players.telling
import metanow.views.waves.telling  # noqa: F401 (importing these registers their sentences)
from metanow.base.words import count
from metanow.dates import Calendar, with_names
from metanow.dice import Roll
from metanow.rules.waves.happenings import DayBegan, Skipped, WaveRan
from metanow.store.log import Log, LogEntry
from metanow.views.history.entities import falls_in_brief
from metanow.views.telling import Sentence, alert, tell

_SET_UP_TOLD = 200
_DAYS_OF_A_SKIP_TOLD = 30


@dataclass(frozen=True)
class Report:
    entry: LogEntry
    title: str
    """One line that says what the command was."""
    news: Sequence[Sentence]
    working: Sequence[str]
    calendar: Calendar

    @property
    def dice(self) -> Sequence[Roll]:
        rolls = self.entry.dice
        return [replace(it, purpose=with_names(it.purpose, self.calendar)) for it in rolls]

    @property
    def gist(self) -> str:
        """The title, and what fell by itself. A morning tells its own falls among its news."""
        fell = "" if self.begins_day else falls_in_brief(self.entry.happened)
        return f"{self.title} {fell}".rstrip()

    @property
    def begins_day(self) -> bool:
        return begins_day(self.entry)


def begins_day(entry: LogEntry) -> bool:
    return any(isinstance(happened, DayBegan) for happened in entry.happened)


@lru_cache(maxsize=128)
def report(entry: LogEntry, calendar: Calendar) -> Report:
    if entry.step == 0:
        told, untold = entry.happened[:_SET_UP_TOLD], entry.happened[_SET_UP_TOLD:]
        set_up = [sentence.text for happened in told for sentence in tell(happened, calendar)]
        if untold:
            set_up.append(f"And {count(len(untold), 'more step')} of setting up.")
        return Report(entry, "The campaign began.", (), set_up, calendar)
    news, working, quiet = [], [], 0
    # What a whole skip came to matters more than what its last day brought.
    for happened in sorted(entry.happened, key=lambda it: not isinstance(it, Skipped)):
        sentences = list(tell(happened, calendar))
        news += [sentence for sentence in sentences if sentence.weight != "working"]
        working += [sentence.text for sentence in sentences if sentence.weight == "working"]
        if isinstance(happened, WaveRan) and happened.wave.id != "present":
            quiet += not (happened.stopped or happened.overran or happened.wave.strength)
    if not begins_day(entry):
        title = news.pop(0).text if news else next(iter(working), "Nothing changed.")
        return Report(entry, title, news, working, calendar)
    news.sort(key=lambda sentence: sentence.weight != "alert")
    if quiet:
        news.append(Sentence(f"{count(quiet, 'calm wave')} moved."))
    return Report(
        entry,
        f"Meta day {entry.day} began.",
        news or [Sentence("All is quiet.")],
        working,
        calendar,
    )


def step_title(entry: LogEntry, calendar: Calendar) -> str:
    """Say what undoing or redoing the step that ends with this entry would touch."""
    if entry.command["do"] == "skip":
        return f"Skipped ahead to meta day {entry.day}."
    return report(entry, calendar).gist


def morning(log: Log, meta_day: int, calendar: Calendar) -> list[Report]:
    """Report how the day began and, newest first, the days that a skip passed on the way."""
    first = next(log.of_days(meta_day, meta_day))
    if not begins_day(first):
        return []
    reports: list[Report] = []
    for entry in log.latest(first.number + 1):
        if entry.step != first.step or len(reports) == _DAYS_OF_A_SKIP_TOLD:
            break
        reports.append(report(entry, calendar))
    reports[0] = replace(
        reports[0], news=[*_alerts_on_the_way(log, first, calendar), *reports[0].news]
    )
    return reports


def _alerts_on_the_way(log: Log, last: LogEntry, calendar: Calendar) -> list[Sentence]:
    days = (day for it in last.happened if isinstance(it, Skipped) for day in it.notable_days)
    return [
        alert(f"On day {day}: {sentence.text}")
        for day in days
        for sentence in report(next(log.of_days(day, day)), calendar).news
        if sentence.weight == "alert"
    ]
