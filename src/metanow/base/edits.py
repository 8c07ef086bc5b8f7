"""Changes made by hand, which the log reports all in one way."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from metanow.base.draft import Draft
from metanow.base.happenings import Happening, happening
from metanow.base.records import Kind

T = TypeVar("T")

# The fields that screens call something other than their stored names.
_CALLED = {
    "aliases": "other names",
    "needs": "the causes that it cannot do without",
    "needs_entities": "whom it cannot do without",
    "notice": "what people notice",
}


@dataclass(frozen=True)
class Altered:
    """One field before and after, in words. Long texts are only named."""

    field: str
    before: str | None = None
    after: str | None = None


@happening("edited")
class Edited(Happening):
    action: Literal["added", "changed", "removed", "left"]
    subject: str
    fields: tuple[Altered, ...] = ()


def edit(draft: Draft, kind: Kind[T], record: T, subject: str, /, **fields: Any) -> T:
    """Give a record these values, and note the ones that differ."""
    changed: T = replace(record, **fields)  # type: ignore[type-var]
    note_edit(draft, subject, vars(record), fields)
    return draft.put(kind, changed)


def note_edit(
    draft: Draft, subject: str, before: Mapping[str, Any], after: Mapping[str, Any]
) -> None:
    altered = tuple(
        _altered(field, before[field], value)
        for field, value in after.items()
        if before[field] != value
    )
    if altered:
        draft.note(Edited("changed", subject, altered))


def _altered(field: str, before: object, after: object) -> Altered:
    name = _CALLED.get(field, field.replace("_", " "))
    if field in ("notes", "text", "notice") or isinstance(after, tuple):
        return Altered(name)
    return Altered(name, _in_words(before), _in_words(after))


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)
