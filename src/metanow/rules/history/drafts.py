"""Drafts: ways that an event might go, written beforehand. None is in any history until used."""

from dataclasses import dataclass
from typing import Literal

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, matching, quote, suggest
from metanow.base.records import Kind, View, compound, sortable
from metanow.rules.history.records import NO_CHANGES, Changes, Event

DraftAnswer = Literal["breaks", "bends"]


@dataclass(frozen=True)
class EventDraft:
    """With no `text`, the event does not happen. People and places are given by their ids."""

    number: int
    event: str
    name: str
    answer: DraftAnswer = "breaks"
    text: str | None = None
    notice: str = ""
    features: tuple[str, ...] = ()
    changes: Changes = NO_CHANGES
    all_dependents: bool = False
    """Whether the later events that depend on what it takes away fall without being asked about."""

    @property
    def id(self) -> str:
        return f"o{self.number}"


DRAFTS = Kind(
    "event_draft", EventDraft, lambda it: it.id, lambda it: compound(it.event, sortable(it.number))
)


def drafts_of(view: View, event: Event) -> list[EventDraft]:
    return view.all(DRAFTS, compound(event.id))


def find_draft(view: View, named: str, event: Event | None = None) -> EventDraft:
    """Find a draft by its id or its name: among those of one event, if that is given."""
    by_id = view.get(DRAFTS, fold(named))
    if by_id and (event is None or by_id.event == event.id):
        return by_id
    among = drafts_of(view, event) if event else view.all(DRAFTS)
    match matching(named, among, lambda it: it.name):
        case [found]:
            return found
        case []:
            hint = suggest(named, (it.name for it in among))
            raise MetanowError("unknown_draft", f"There is no draft {quote(named)}. {hint}")
        case _:
            raise MetanowError(
                "unknown_draft", f"Several drafts are called {quote(named)}. Name the `event` too."
            )


def put_draft(draft: Draft, event: Event, prepared: EventDraft) -> EventDraft:
    others = [it for it in drafts_of(draft, event) if it.id != prepared.id]
    limits.check_room(len(others) + 1, limits.DRAFTS, "drafts of one event")
    if matching(prepared.name, others, lambda it: it.name):
        raise MetanowError(
            "name_taken",
            f"{quote(event.title)} already has a draft called {quote(prepared.name)}. "
            "Pick another name.",
        )
    if prepared.answer == "bends" and prepared.text is None:
        raise MetanowError("bad_field", "Say how it goes instead: a draft that bends needs a text.")
    if prepared.changes != NO_CHANGES and (prepared.answer == "bends" or prepared.text is None):
        raise MetanowError(
            "bad_field",
            "Only a draft that breaks, and has a text, changes people and places. "
            "Make it so, or leave out `begins`, `ends` and `facts`.",
        )
    return draft.put(DRAFTS, prepared)
