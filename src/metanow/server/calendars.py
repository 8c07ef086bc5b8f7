"""Choosing, making or bringing a calendar for a new campaign. The page keeps it until it begins."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.calendars import calendar_from_keys
from metanow.campaign.checking import checked, read_json
from metanow.campaign.command import Fields, Reply
from metanow.campaign.fields import Label
from metanow.dates import Calendar, read_range, spoken, spoken_reading, spoken_year
from metanow.exchange.calendars.chosen import ChosenCalendar, usual_past
from metanow.exchange.calendars.reading import read_calendar_file
from metanow.exchange.calendars.ready_made import READY_MADE
from metanow.screens.calendar_editor import CalendarFields
from metanow.server.access import Host
from metanow.server.bodies import Json, PickedName, read_body
from metanow.server.responses import page
from metanow.views.calendar_year import month_pages, summary, year_title, year_to_show

router = APIRouter()


class PageCalendar(Fields):
    """The calendar that the page has, in a scenario's keys."""

    calendar: dict[str, Any] | None = None


class Trial(CalendarFields):
    trial: Label = ""


async def _file(request: Request) -> bytes:
    return await read_body(request, limits.FILE_BYTES)


def _for_the_form(chosen: ChosenCalendar) -> Reply:
    """What the new-campaign form needs of a calendar."""
    calendar, present = chosen.calendar, chosen.present
    year = calendar.year_of(present)
    past = calendar.year_of(usual_past(calendar, present))
    return {
        "ok": True,
        **chosen.reply(),
        "summary": "" if calendar.earthly else summary(calendar),
        "earthly": calendar.earthly,
        "past": spoken_year(past, calendar),
        "present": (
            spoken_year(year, calendar)
            if present == calendar.to_day(year)
            else spoken(present, calendar)
        ),
    }


@router.post("/calendar-ready-made")
def ready_made(_: Host, body: Json) -> Reply:
    return _for_the_form(READY_MADE.get(checked(PickedName, body).name, READY_MADE["earth"]))


@router.post("/calendar-file")
def from_file(_: Host, content: Annotated[bytes, Depends(_file)]) -> Reply:
    return _for_the_form(read_calendar_file(content))


@router.post("/calendar-editor")
def editor(request: Request, _: Host, body: Json) -> Reply:
    keys = checked(PageCalendar, body).calendar
    fields = CalendarFields.of(calendar_from_keys(keys)) if keys else CalendarFields()
    return {"ok": True, "html": _fragment(request, "calendar/editor.html", fields=fields)}


@router.post("/calendar-preview")
def preview(request: Request, _: Host, body: Json) -> Reply:
    """Show a year: that of the trial date, if there is one."""
    fields = checked(Trial, body)
    chosen = ChosenCalendar(calendar := fields.calendar())
    year, day, reading, fault = year_to_show(calendar, chosen.present), None, "", ""
    if fields.trial:
        try:
            day, reading = _tried(fields.trial, calendar)
            year = calendar.year_of(day)
        except MetanowError as refusal:
            fault = refusal.message
    shown = {"title": year_title(calendar, year), "months": month_pages(calendar, year)}
    html = _fragment(request, "calendar/year.html", **shown, summary=summary(calendar), marked=day)
    example = spoken(calendar.to_day(year, calendar.months_counted(year)[0]), calendar)
    return _for_the_form(chosen) | {
        "html": html,
        "trial": {"reading": reading, "fault": fault, "example": example},
    }


def _tried(typed: str, calendar: Calendar) -> tuple[int, str]:
    reading = read_range(typed, calendar)
    day, words = reading.start.day, spoken_reading(reading, calendar)
    weekday = calendar.weekday(day)
    if calendar.weekdays and weekday is not None and reading.start.precision == "day":
        words = f"{calendar.weekdays[weekday]}, {words}"
    return day, words


@router.get("/calendar-date")
def date_reading(request: Request, _: Host, calendar: str = "null", text: str = "") -> HTMLResponse:
    """Say how a date of the new-campaign form is read in the calendar that it has chosen."""
    chosen = calendar_from_keys(read_json(calendar))
    reading = spoken_reading(read_range(text, chosen), chosen) if text.strip() else ""
    return page(request, "reading.html", reading=reading)


def _fragment(request: Request, template: str, **given: Any) -> str:
    return bytes(page(request, template, **given).body).decode()
