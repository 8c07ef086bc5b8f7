"""The calendar editor's fields, to and from a calendar."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.campaign.calendars import Number, calendar_from_keys
from metanow.campaign.command import Fields
from metanow.campaign.fields import Label, Notes
from metanow.dates import Calendar, LeapCycle, Month

_NUMBERS = r"-?\d{1,9}(?:[\s,;]+-?\d{1,9})*"
_LEAP_RULE = re.compile(rf"({_NUMBERS})(?:\s+(?:of|in)\s+(\d{{1,9}}))?")
_LATER_ERA = re.compile(r"(.*\S)\s+(?:from|in)\s+(\d{1,11})")
_USUAL_DAYS = 30


class MonthRow(Fields):
    name: Label = ""
    days: Number = 0
    leap_days: Number = 0
    kind: Literal["month", "festival", "outside_week"] = "month"

    @classmethod
    def of(cls, month: Month) -> Self:
        kind = "outside_week" if month.outside_week else "festival" if month.festival else "month"
        return cls.model_validate(
            {"name": month.name, "days": month.days, "leap_days": month.leap_days, "kind": kind}
        )

    def keys(self) -> dict[str, object]:
        kinds = {"festival": self.kind != "month", "outside_week": self.kind == "outside_week"}
        return self.model_dump(exclude={"kind"}) | kinds


class CalendarFields(Fields):
    """What is typed in the editor. A row with no name is none."""

    months: Annotated[list[MonthRow], Field(max_length=2 * limits.MONTHS)] = Field(default=[])
    weekdays: Notes = ""
    first_weekday: Label = ""
    leap: Notes = ""
    leap_offset: Number = 0
    era: Label = ""
    before: Label = ""
    later_eras: Notes = ""
    year_zero: bool = False

    @classmethod
    def of(cls, calendar: Calendar) -> Self:
        leap, eras = calendar.leap, calendar.eras
        numbers = ", ".join(map(str, leap.years if isinstance(leap, LeapCycle) else leap))
        first = calendar.first_weekday
        return cls(
            months=[MonthRow.of(month) for month in calendar.months],
            weekdays=_joined(calendar.weekdays),
            first_weekday=calendar.weekdays[first - 1] if calendar.weekdays and first > 1 else "",
            leap=f"{numbers} of {leap.cycle}" if isinstance(leap, LeapCycle) else numbers,
            leap_offset=calendar.leap_offset,
            era=eras[0].name if eras else "",
            before=calendar.before,
            later_eras=_joined(tuple(f"{era.name} from {era.start}" for era in eras[1:])),
            year_zero=calendar.year_zero,
        )

    @property
    def rows(self) -> list[MonthRow]:
        """The months, and empty rows to go on in."""
        days = next((it.days for it in reversed(self.months) if it.kind == "month"), _USUAL_DAYS)
        return [*self.months, *[MonthRow(days=days)] * (1 if self.months else 3)]

    def calendar(self) -> Calendar:
        months = [row for row in self.months if row.name]
        if not months:
            raise MetanowError("no_months", "Name a month, and the year appears here.")
        if not self.leap and (leaping := next((it for it in months if it.leap_days), None)):
            raise MetanowError(
                "bad_calendar", f"{quote(leaping.name)} has leap days. Say how often they come."
            )
        keys = {
            "months": [row.keys() for row in months],
            "leap": self._leap(),
            "leap_offset": self.leap_offset,
            "eras": self._eras(),
            "before": self.before,
            "year_zero": self.year_zero,
            "weekdays": _parted(self.weekdays),
            "first_weekday": self.first_weekday or None,
        }
        return calendar_from_keys(keys)

    def _leap(self) -> object:
        if not self.leap:
            return []
        if not (rule := _LEAP_RULE.fullmatch(self.leap.replace("−", "-"))):
            raise MetanowError(
                "bad_calendar",
                f"{quote(self.leap)} is no rule for leap years. Type it like 4, or 4, -100, 400, "
                "or 3, 6, 8 of 19.",
            )
        numbers = [int(number) for number in re.findall(r"-?\d+", rule[1])]
        return {"cycle": int(rule[2]), "years": numbers} if rule[2] else numbers

    def _eras(self) -> list[dict[str, object]]:
        if self.later_eras and not self.era:
            raise MetanowError("bad_calendar", "Name the first era too: the one of year 1.")
        eras: list[dict[str, object]] = [{"name": self.era, "start": 1}] if self.era else []
        for typed in _parted(self.later_eras):
            if not (era := _LATER_ERA.fullmatch(typed)):
                raise MetanowError(
                    "bad_calendar", f"{quote(typed)} has no first year. Type it like NE from 900."
                )
            eras.append({"name": era[1], "start": int(era[2])})
        return eras


def _joined(names: tuple[str, ...]) -> str:
    return ("; " if any("," in name for name in names) else ", ").join(names)


def _parted(typed: str) -> list[str]:
    return [name.strip() for name in typed.split(";" if ";" in typed else ",") if name.strip()]
