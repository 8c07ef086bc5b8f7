"""The kinds of field that commands and scenarios share."""

import re
import unicodedata
from datetime import date
from functools import partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    SerializationInfo,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic.functional_serializers import PlainSerializer

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import is_blank
from metanow.base.records import View
from metanow.dates import Calendar, GivenDate, calendar_of, read_date, spoken
from metanow.rules.waves.rolls import MAX_INERTIA, MAX_STRENGTH, MIN_INERTIA
from metanow.rules.waves.timescape import date_hints

# Control characters, and those that turn the direction of the text round.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def clean_text(text: str) -> str:
    """Return the text as it is stored. One of which nothing can be seen is empty."""
    evened = _even_out(text)
    return "" if is_blank(evened) else evened


def _even_out(text: str) -> str:
    """Even out line ends and accents, and drop what a terminal or page would obey and not show."""
    shown = _UNPRINTABLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", shown).strip()


def clean_line(text: str) -> str:
    return " ".join(clean_text(text).split())


def too_long(most: int) -> str:
    return f"It is too long. Keep it to {most:,} characters."


def _still_within(most: int, text: str) -> str:
    """Check the length again, since evening out accents turns some letters into two or three."""
    if len(text) > most:
        raise ValueError(too_long(most))
    return text


def _filled(text: str) -> str:
    if not text:
        raise ValueError("It is empty. Type something.")
    return text


def _no_truth(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("It must be a whole number, not true or false.")
    return value


def _as_text(value: object) -> object:
    """Take a number, or one of TOML's own dates, as the text that it would be."""
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value


def campaign_of(info: ValidationInfo) -> View:
    """Return the view that `checked` was given, in whose calendar dates are to be read."""
    if not isinstance(info.context, View):
        raise TypeError("a date cannot be read without its campaign: give `checked` a view")
    return info.context


def _given(value: object, info: ValidationInfo) -> GivenDate:
    if isinstance(value, GivenDate):
        return value
    view = campaign_of(info)
    try:
        return read_date(value, calendar_of(view), date_hints(view))
    except MetanowError as refusal:
        raise ValueError(refusal) from None


def _as_given(date: GivenDate, info: SerializationInfo) -> str:
    assert isinstance(info.context, Calendar), "dump a date with its calendar as the context"
    return spoken(date, info.context)


def whole(least: int, most: int, about: str | None = None) -> tuple[Any, Any]:
    """Return the annotations of a whole number in a range: `Annotated[int, *whole(1, 6)]`."""
    return Field(ge=least, le=most, description=about), BeforeValidator(_no_truth)


Label = Annotated[
    str,
    Field(max_length=limits.NAME_LENGTH),
    AfterValidator(clean_line),
    AfterValidator(partial(_still_within, limits.NAME_LENGTH)),
]
"""One line, which may be empty."""
Name = Annotated[Label, AfterValidator(_filled)]
KnownName = Annotated[
    str,
    Field(max_length=3 * limits.NAME_LENGTH),
    AfterValidator(_even_out),
    AfterValidator(_filled),
]
"""The name of something that is there already. In an older campaign it may be long or unseen."""
Notes = Annotated[
    str,
    Field(max_length=limits.TEXT_LENGTH),
    AfterValidator(clean_text),
    AfterValidator(partial(_still_within, limits.TEXT_LENGTH)),
]
"""Any number of lines, which may be empty."""
Text = Annotated[Notes, AfterValidator(_filled)]

Date = Annotated[
    GivenDate,
    PlainValidator(_given),
    PlainSerializer(_as_given),
    WithJsonSchema({"type": "string", "examples": ["1977-08-01", "May 1931", "44 BCE"]}),
]
NewId = Annotated[Name, BeforeValidator(_as_text)]
Id = Annotated[KnownName, BeforeValidator(_as_text)]
"""An id, which needs no quotes if it is a number."""
Place = Id
"""A date or a word such as "present", to be read once the campaign is at hand."""
READ_AS_DATE = "read as a date"
"""Marks a `Place` that is always a date or a distance, so that a form shows how it is read."""

Strength = Annotated[
    int, *whole(0, MAX_STRENGTH, f"How hard the wave pushes history: 0 to {MAX_STRENGTH}.")
]
Inertia = Annotated[
    int,
    *whole(
        MIN_INERTIA,
        MAX_INERTIA,
        f"How hard the cell resists change: {MIN_INERTIA} to {MAX_INERTIA}.",
    ),
]
Skill = Annotated[int, *whole(-10, 10)]
Years = Annotated[int, *whole(1, 2 * limits.YEARS)]
MetaDay = Annotated[int, *whole(0, 10**9)]
Serial = Annotated[int, *whole(0, 2**53)]

# Fields that mean the same wherever they stand, so that their help is written once.
TravellerName = Annotated[KnownName, Field(description="The traveller’s name.")]
WaveName = Annotated[Place, Field(description='The wave’s id, name or date, or "present".')]
WaveTitle = Annotated[Label, Field(description="What to call the wave in reports.")]
CellDate = Annotated[Date, Field(description="Any date inside the cell.")]
JumpTarget = Annotated[
    Place, READ_AS_DATE, Field(description='A date, "present", or a distance such as "-30 years".')
]
Force = Annotated[bool, Field(description="Ignore the machine’s range and recharge.")]
NewName = Annotated[Name, Field(description="A new name.")]
CampaignTitle = Annotated[Name, Field(description="What the campaign is called.")]
Opening = Annotated[Notes, Field(description="The opening situation, for everybody to read.")]
PrivateNotes = Annotated[Notes, Field(description="The GM’s private notes.")]
EarlierDay = Annotated[MetaDay, Field(description="Look at the end of an earlier meta day.")]
