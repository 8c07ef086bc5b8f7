"""Fantasy-Calendar's export.

Its months ("timespans") and its leap days each come round by a rule of their own, where we have
one rule for the whole year. So a calendar fits if those rules make just two kinds of year.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from metanow.base import limits
from metanow.base.names import quote
from metanow.base.words import count
from metanow.campaign.checking import checked
from metanow.dates import LeapCycle, Month
from metanow.exchange.calendars.fantasy_calendar_file import (
    Export,
    LeapDay,
    SavedEra,
    Timespan,
    YearData,
)
from metanow.exchange.calendars.foreign import (
    DatedNote,
    ForeignCalendar,
    ForeignDate,
    Week,
    cannot_reproduce,
)

_INTERVAL = re.compile(r"([+!]{0,2})([1-9]\d{0,8})")


class _Interval(NamedTuple):
    years: int
    offset: int = 0
    allows: bool = True


_Rule = tuple[_Interval, ...]
"""The first interval that a year falls on decides."""


def _holds(rule: _Rule, year: int) -> bool:
    return next((it.allows for it in rule if (year - it.offset) % it.years == 0), False)


@dataclass
class _Part:
    """One of our months: a timespan, or a leap day beside one. `runs` are its days, by rule."""

    timespan: int
    month: Month
    runs: list[tuple[_Rule, int]]

    def length(self, year: int) -> int:
        return sum(days for rule, days in self.runs if _holds(rule, year))


def is_fantasy_calendar(document: dict[str, Any]) -> bool:
    return "static_data" in document


def read_fantasy_calendar(document: dict[str, Any]) -> ForeignCalendar:
    file = checked(Export, document)
    static = file.static_data
    year_zero = static.settings.year_zero_exists
    parts = _parts(static.year_data)
    calendar = ForeignCalendar("Fantasy-Calendar", [], file.name, year_zero=year_zero)
    _set_year(calendar, parts)
    _set_week(calendar, static.year_data)
    _set_eras(calendar, static.eras)
    calendar.leave(moons=static.moons, seasons=static.seasons.data, cycles=static.cycles.data)
    if today := file.dynamic_data:
        calendar.today = _date(calendar, parts, today.year, today.timespan, today.day)
    for event in file.events:
        if len(date := event.data.date or []) == 3:
            when = _date(calendar, parts, *date)
            calendar.notes.append(DatedNote(when, event.name, event.description or ""))
    if repeating := len(file.events) - len(calendar.notes):
        calendar.left_behind.append(count(repeating, "repeating event"))
    return calendar


def _parts(year: YearData) -> list[_Part]:
    parts: list[_Part] = []
    for place, timespan in enumerate(year.timespans):
        rule = (_Interval(max(timespan.interval, 1), timespan.offset),)
        festival = timespan.type == "intercalary"
        month = Month(timespan.name, 0, 0, festival, festival)
        own = _Part(place, month, [(rule, timespan.length)])
        before: list[_Part] = []
        after: list[_Part] = []
        for day in (day for day in year.leap_days if day.timespan == place):
            run = (_leap_day_rule(day, timespan) or rule, 1)
            if day.intercalary and not 0 < day.day < timespan.length:
                part = _Part(place, Month(day.name, 0, 0, True, True), [run])
                (after if day.day else before).append(part)
            elif day.intercalary and day.not_numbered:
                raise cannot_reproduce(f"{quote(day.name)} cuts {quote(timespan.name)} in two")
            else:
                own.runs.append(run)
        parts += [*before, own, *after]
    return parts


def _leap_day_rule(day: LeapDay, timespan: Timespan) -> _Rule:
    """Return nothing for a day that comes whenever its month does."""
    found = [_INTERVAL.fullmatch(it.strip()) for it in day.interval.split(",")[:100]]
    if not all(found) or (day.cyclic_interval and day.offset < 1):
        raise cannot_reproduce(f"the interval of {quote(day.name)} cannot be read")
    typed = [(it[1], int(it[2])) for it in found if it]
    if day.cyclic_interval:
        rule = tuple(_Interval(day.offset, year) for _, year in typed)
    else:
        rule = tuple(
            _Interval(years, 0 if "+" in marks else day.offset, "!" not in marks)
            for marks, years in typed
        )
    if rule[0].years == 1 and rule[0].allows:
        return ()
    if timespan.interval > 1:
        raise cannot_reproduce(f"{quote(day.name)} leaps within a month that leaps itself")
    return rule


def _set_year(calendar: ForeignCalendar, parts: Sequence[_Part]) -> None:
    rules = {rule for part in parts for rule, _ in part.runs if rule[0].years > 1}
    offsets = {interval.offset for rule in rules for interval in rule}
    if len(rules) == len(offsets) == 1:
        (rule,), (calendar.leap_offset,) = rules, offsets
        calendar.leap = tuple(it.years if it.allows else -it.years for it in reversed(rule))
        long = [sum(days for _, days in part.runs) for part in parts]
        short = [sum(days for its, days in part.runs if its != rule) for part in parts]
    else:
        short, long = _set_cycle(calendar, parts, rules)
    calendar.months = [
        replace(part.month, days=days, leap_days=in_leap_year - days)
        for part, days, in_leap_year in zip(parts, short, long, strict=True)
    ]


def _set_cycle(
    calendar: ForeignCalendar, parts: Sequence[_Part], rules: set[_Rule]
) -> tuple[list[int], list[int]]:
    """Try every year until the rules repeat. Return the months' lengths in each kind of year."""
    cycle = math.lcm(*(interval.years for rule in rules for interval in rule))
    if cycle > limits.LEAP_CYCLE:
        raise cannot_reproduce(f"its leap years take over {limits.LEAP_CYCLE:,} years to repeat")
    kinds: dict[tuple[int, ...], list[int]] = {}
    for year in range(1, cycle + 1):
        kinds.setdefault(tuple(part.length(year) for part in parts), []).append(year)
        if len(kinds) > 2:
            raise cannot_reproduce("its leap days and leap months make over two kinds of year")
    by_length = sorted(kinds, key=sum)
    if len(kinds) == 2:
        calendar.leap = LeapCycle(cycle, tuple(kinds[by_length[1]]))
    return list(by_length[0]), list(by_length[-1])


def _set_week(calendar: ForeignCalendar, year: YearData) -> None:
    def is_within_month(day: LeapDay) -> bool:
        spans = year.timespans[day.timespan : day.timespan + 1]
        return any(span.type == "month" and 0 < day.day < span.length for span in spans)

    if not (names := year.global_week):
        return
    if any(span.week and span.week != names for span in year.timespans):
        calendar.leave_weekdays("some months have a week of their own")
    elif any(is_within_month(d) if d.intercalary else d.adds_week_day for d in year.leap_days):
        calendar.leave_weekdays("a leap day stands outside the week in the middle of a month")
    elif year.overflow:
        calendar.week = Week(names, 0 if calendar.year_zero else 1, year.first_day - 1)
    else:
        calendar.restart_week_monthly(names)


def _set_eras(calendar: ForeignCalendar, eras: Sequence[SavedEra]) -> None:
    """Keep the eras that count years as ours do: the one of year 1, and those that restart."""
    opening = next((era for era in eras if era.settings.starting_era), None)
    dated = sorted((era for era in eras if era is not opening), key=lambda era: era.date.year)
    for era in dated:
        if era.settings.ends_year:
            raise cannot_reproduce(f"the era {quote(era.name)} cuts a year short")
    origin = 0 if calendar.year_zero else 1
    first = next((era for era in dated if era.date.year == origin), opening)
    kept = [first] if first else []
    if first and not any(era.settings.restart and era.date.year < origin for era in dated):
        kept += [era for era in dated if era.settings.restart and era.date.year > origin]
    for era in kept:
        # Where there is a year 0, each era has one, and our first year of it is the next.
        start = 1 if era is first else era.date.year + calendar.year_zero
        calendar.eras.append((era.label, start))
        if era is not first and (calendar.year_zero or era.date.timespan or era.date.day > 1):
            calendar.remarks.append(
                f"The era {quote(era.name)} begins here on the first day of its year 1, since "
                "an era cannot begin within a year or with a year 0. No day has moved."
            )
    if opening and opening is not first:
        calendar.before = opening.label
        kept.append(opening)
    calendar.left_behind += [f"the era {quote(era.name)}" for era in eras if era not in kept]


def _date(
    calendar: ForeignCalendar, parts: Sequence[_Part], year: int, timespan: int, day: int
) -> ForeignDate:
    """Its days count on through the leap days beside a timespan, which for us are festivals."""
    year += year < 0 and not calendar.year_zero
    places = [place for place, part in enumerate(parts) if part.timespan == timespan] or [-1]
    for place in places[:-1]:
        if day <= (length := parts[place].length(year)):
            return ForeignDate(year, place, day)
        day -= length
    return ForeignDate(year, places[-1], day)
