"""The parts that people and needs add to the forms for events, deeds, rewrites and answers."""

from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.entities.preview import preview_change
from metanow.campaign.entities.reply_types import ChangePreview
from metanow.campaign.protocol import read_line
from metanow.rules.history.entities.names import has_entities
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.events import effects_of, find_event
from metanow.rules.history.records import Event
from metanow.screens.screen import Context, PageRequest
from metanow.views.people.casting import KINDS, Casting, Choices, cast, needs_of
from metanow.views.people.subject import UnsentLine, subject_of

T = TypeVar("T")

_NAMES_OFFERED = 500
_LINE = TypeAdapter(UnsentLine)
_CHOICES = TypeAdapter(dict[str, str | bool])


def _read(page: PageRequest, name: str, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_json(page.text(name) or "{}")
    except ValidationError:
        raise MetanowError(
            "bad_field", f"{name}: that is not what a form sends. Load the page again."
        ) from None


def known_names(view: View) -> list[str]:
    """Return names to offer as one is typed. Any other can be typed in full."""
    return [it.name for it in islice(view.scan(ENTITIES), _NAMES_OFFERED)]


def ticks(page: PageRequest) -> Context:
    return _ticks(page, _read(page, "line", _LINE), _read(page, "choices", _CHOICES))


def first_ticks(page: PageRequest, **line: Any) -> Context:
    """The same for a dialog that has just opened."""
    return _ticks(page, UnsentLine(**line), {})


def _ticks(page: PageRequest, line: UnsentLine, choices: Choices) -> Context:
    view = page.view
    casting = cast(view, subject_of(view, line), line, choices)
    causes = {it.id: it.title for it in (find_event(view, name) for name in line.causes)}
    has_people = has_entities(view)
    return {
        "casting": casting,
        "needs": needs_of(view, casting, causes, choices),
        "has_people": has_people,
        # The quick-entry box stays one line until a name is typed in it.
        "offers_more": bool(casting.rows) or (has_people and line.do != "jot"),
        "adding": "adding" in choices,
        "kinds": KINDS,
        "names": known_names(view) if casting.facts or "adding" in choices else [],
        "preview": _preview(view, line, casting) if page.seat.is_host else None,
        "with_dependents": bool(choices.get("dependents")),
    }


def _preview(view: View, line: UnsentLine, casting: Casting) -> ChangePreview | None:
    """Try the line if it begins or ends anybody, or no longer does."""
    turns = [tick.on for row in casting.rows for tick in row.turns.values()]
    turns += [not tick.on for change, tick in casting.old if change.change != "fact"]
    if any(turns) and line.words:
        # An unfinished line is refused, and so is one that makes no new version. Sending says why.
        with suppress(MetanowError):
            whole = line.model_dump(exclude_unset=True) | casting.fields()
            return preview_change(view, read_line(whole, view=view))
    return None


def has_dependents(view: View, event: Event) -> bool:
    return bool(effects_of(view, event))


def fall(page: PageRequest) -> Context:
    """An event that did not happen, and what cannot do without it."""
    view, line = page.view, _read(page, "line", _LINE)
    whole = line.model_dump(exclude_unset=True) | {"text": None}
    preview = preview_change(view, read_line(whole, view=view))
    subject = subject_of(view, line)
    return {"verb": whole.pop("do"), "fields": whole, "subject": subject, "preview": preview}
