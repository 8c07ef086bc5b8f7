"""What the protocol's fields mean, read from their definitions for whatever shows help."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from metanow.campaign.command import Command, Rolling
from metanow.campaign.fields import READ_AS_DATE
from metanow.campaign.protocol import line_named
from metanow.dates import GivenDate

FieldKind = Literal["flag", "number", "choice", "date", "text", "table"]

ENVELOPE = frozenset({"ask", *Command.model_fields, *Rolling.model_fields})
"""The fields that say which line it is and how to send it."""


@dataclass(frozen=True)
class LineField:
    """One field of a line. `kind` is that of its value or, if it holds `many`, of each."""

    name: str
    label: str
    meaning: str
    kind: FieldKind
    many: bool
    required: bool
    default: Any
    example: str
    choices: tuple[str, ...]
    inner: tuple["LineField", ...]
    """The fields of a table."""


def fields_of(shape: type[BaseModel]) -> list[LineField]:
    """Return a line's own fields, without its envelope."""
    return [it for it in _all_fields(shape) if it.name not in ENVELOPE]


def meaning(word: str, name: str) -> str:
    """Return the help of a line's field, or else of the field of that name in one of its tables."""
    own = fields_of(line_named(word))
    every = [*own, *(inner for it in own for inner in it.inner)]
    return next((it.meaning for it in every if it.name == name), "")


def _all_fields(shape: type[BaseModel]) -> tuple[LineField, ...]:
    return tuple(_line_field(name, info) for name, info in shape.model_fields.items())


def _line_field(name: str, info: FieldInfo) -> LineField:
    parts = list(_parts(info.annotation))
    # In `Strength | None` the description is on the union's member, and not on the field.
    described = [info, *(it for it in reversed(parts) if isinstance(it, FieldInfo))]
    table = next((it for it in parts if isinstance(it, type) and issubclass(it, BaseModel)), None)
    choices = tuple(word for it in parts if get_origin(it) is Literal for word in get_args(it))
    return LineField(
        name,
        info.title or name.replace("_", " ").capitalize(),
        next((it.description for it in described if it.description), ""),
        "table" if table else "choice" if choices else _kind([*parts, *info.metadata]),
        many=any(get_origin(it) is list for it in parts),
        required=info.is_required(),
        default=None if info.is_required() else info.default,
        example=str(info.examples[0]) if info.examples else "",
        choices=choices,
        inner=_all_fields(table) if table else (),
    )


def _kind(parts: list[Any]) -> FieldKind:
    if any(get_origin(it) is dict for it in parts):
        return "table"
    if GivenDate in parts or READ_AS_DATE in parts:
        return "date"
    if bool in parts:
        return "flag"
    return "number" if int in parts else "text"


def _parts(annotation: object) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _parts(inner)
