"""Writing dates, for programs and for people."""

from decimal import Decimal

from metanow.dates.calendar import Calendar, Day
from metanow.dates.eras import NEGATIVE, RUNNING, Reckoning, named_reckonings, reckoning_of
from metanow.dates.given import GivenDate
from metanow.dates.periods import (
    COUNTED_BACK_FROM,
    ORDINAL,
    YEARS_IN,
    means_hundreds,
    period_number,
)

LARGE_NUMBERS = ((10**9, "billion"), (10**6, "million"))


def written(day: Day, calendar: Calendar) -> str:
    """Return the protocol's form: `1977-08-01`, `0044-03-15 BCE` or `15 Thaw 212 AF`."""
    year, month, day_of_month = calendar.to_civil(day)
    if calendar.preset == "gregorian":
        if year > 0:
            return f"{year:04d}-{month:02d}-{day_of_month:02d}"
        return f"{1 - year:04d}-{month:02d}-{day_of_month:02d} BCE"
    reckoning = reckoning_of(year, calendar)
    in_era = _in_era(str(reckoning.number(year)), reckoning)
    return f"{day_of_month} {calendar.months[month - 1].name} {in_era}"


def from_written(text: str, calendar: Calendar) -> Day:
    """Read back what `written` wrote. Unlike `read_date`, it has no limit on the year."""
    if calendar.preset == "gregorian":
        year, month, day_of_month = map(int, text.removesuffix(" BCE").split("-"))
        return calendar.to_day(1 - year if text.endswith(" BCE") else year, month, day_of_month)
    day, rest = text.split(" ", 1)
    eras = {"": RUNNING} | {era.name: era for era in named_reckonings(calendar)}
    for month, it in enumerate(calendar.months, 1):
        number, _, era = rest.removeprefix(f"{it.name} ").partition(" ")
        if rest.startswith(f"{it.name} ") and number.lstrip("-").isdecimal() and era in eras:
            return calendar.to_day(eras[era].year(int(number)), month, int(day))
    raise ValueError(f"{text!r} was not written in this calendar")


def spoken(date: Day | GivenDate, calendar: Calendar) -> str:
    """Return `1 Aug 1977` or `15 Thaw 212 AF` for a day, and a given date as it was given."""
    if isinstance(date, GivenDate):
        return f"c. {_period(date, calendar)}" if date.circa else _period(date, calendar)
    year, month, day_of_month = calendar.to_civil(date)
    return f"{day_of_month} {short_month(month, calendar)} {spoken_year(year, calendar)}"


def short_month(month: int, calendar: Calendar) -> str:
    """Return a month's name as it stands beside a day. Only Earth's are cut short."""
    name = calendar.months[month - 1].name
    return name[:3] if calendar.earthly else name


def spoken_year(year: int, calendar: Calendar) -> str:
    """Return `1977`, `79 CE`, `66,000,000 BCE` or `212 AF` for a year of the running count."""
    if calendar.earthly and 1000 <= year < 10_000:
        return str(year)
    reckoning = reckoning_of(year, calendar)
    digits = _grouped(reckoning.number(year))
    return digits if calendar.earthly and year >= 1000 else _in_era(digits, reckoning)


def rounded_year(year: int, calendar: Calendar) -> str:
    """Return `66 million BCE` for a year that is that round, and any other as it is spoken."""
    reckoning = reckoning_of(year, calendar)
    number = reckoning.number(year)
    for size, word in LARGE_NUMBERS:
        if number >= size and number % (size // 100) == 0:
            return _in_era(f"{Decimal(number) / size:f} {word}", reckoning)
    return spoken_year(year, calendar)


def spoken_range(start: GivenDate, end: GivenDate | None, calendar: Calendar) -> str:
    """Return `1914–1918` or `1 Jul 1863 – 3 Jul 1863`, or just the start if there is no end."""
    if end is None:
        return spoken(start, calendar)
    first, last = spoken(start, calendar), spoken(end, calendar)
    if calendar.earthly and first.endswith("BCE") and end.day >= 1 and not last.endswith("CE"):
        last += " CE" * (end.qualifier not in COUNTED_BACK_FROM)
    return f"{first}–{last}" if (first + last).isalnum() else f"{first} – {last}"


def spoken_stretch(start: Day, end: Day, calendar: Calendar) -> str:
    """Name the days from `start` up to but not including `end`, in years where that is exact."""
    first, stop = calendar.year_of(start), calendar.year_of(end)
    if start != calendar.to_day(first) or end != calendar.to_day(stop):
        return f"{spoken(start, calendar)} – {spoken(end - 1, calendar)}"
    if first == stop - 1:
        return spoken_year(first, calendar)
    reckoning = reckoning_of(first, calendar)
    if not calendar.earthly and reckoning.name and reckoning == reckoning_of(stop - 1, calendar):
        return f"{_grouped(reckoning.number(first))}–{spoken_year(stop - 1, calendar)}"
    # A dash beside a minus is hard to read.
    dash = " to " if reckoning == NEGATIVE else "–"
    return f"{spoken_year(first, calendar)}{dash}{spoken_year(stop - 1, calendar)}"


def example_date(calendar: Calendar, near: Day | None = None) -> GivenDate:
    """Return a date to show in a hint or a refusal."""
    if calendar.earthly:
        return GivenDate(calendar.to_day(1977, 8, 1))
    year = (calendar.eras[-1].start if calendar.eras else 1) + 211
    if near is not None:
        year = calendar.year_of(near)
    month = calendar.months_counted(year)[0]
    return GivenDate(calendar.to_day(year, month, min(15, calendar.month_length(year, month))))


def example_year(calendar: Calendar, near: Day | None = None) -> str:
    year = 1931 if calendar.earthly else calendar.year_of(example_date(calendar, near).day)
    return spoken_year(year, calendar)


def _period(date: GivenDate, calendar: Calendar) -> str:
    year, month, _ = calendar.to_civil(date.day)
    if date.qualifier in COUNTED_BACK_FROM:
        back = COUNTED_BACK_FROM[date.qualifier] - year
        return (
            f"{Decimal(back) / 1000 if date.qualifier == 'ka' else _grouped(back)} {date.qualifier}"
        )
    match date.precision:
        case "day":
            period = spoken(date.day, calendar)
        case "month":
            period = _month_of_year(year, month, calendar)
        case "year":
            period = spoken_year(year, calendar)
        case _:
            period = _many_years(date, year, calendar)
    if date.qualifier == "mid" and period[0].isdigit():
        return f"mid-{period}"
    if date.qualifier.endswith("half"):
        return f"{date.qualifier} of {'the ' * (date.precision in YEARS_IN)}{period}"
    return f"{date.qualifier} {period}" if date.qualifier else period


def _month_of_year(year: int, month: int, calendar: Calendar) -> str:
    name, said = calendar.months[month - 1].name, spoken_year(year, calendar)
    # "Thaw 12" would pass for the twelfth of Thaw.
    return f"{name}, year {said}" if said.isdecimal() and len(said) <= 2 else f"{name} {said}"


def _many_years(date: GivenDate, year: int, calendar: Calendar) -> str:
    reckoning = reckoning_of(year, calendar)
    number = period_number(year, date.precision, reckoning)
    hundreds = means_hundreds(number, backwards=reckoning.backwards, qualifier=date.qualifier)
    if date.precision in ORDINAL:
        period = f"{_ordinal(number)} {date.precision}"
    elif date.precision == "hundreds":
        period = f"{number}s" if hundreds else f"{number // 100}xx"
    else:
        period = f"{number}s (decade)" if hundreds else f"{number}s"
    return period if calendar.earthly and year > 0 else _in_era(period, reckoning)


def _in_era(number: str, reckoning: Reckoning) -> str:
    if reckoning.name:
        return f"{number} {reckoning.name}"
    return f"-{number}" if reckoning.backwards else number


def _grouped(number: int) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)


def _ordinal(number: int) -> str:
    teen = number % 100 // 10 == 1
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
