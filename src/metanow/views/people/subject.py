"""What a half-filled form is about: the event that it changes, and how that has gone so far."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict

from metanow.base.records import View
from metanow.rules.dream.table import find_dreamer
from metanow.rules.history.books import Book
from metanow.rules.history.drafts import find_draft
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.entities.happenings import NamedChange
from metanow.rules.history.entities.names import entities_of
from metanow.rules.history.events import find_event
from metanow.rules.history.notices import first_that_happened
from metanow.rules.history.questions import find_question
from metanow.rules.history.records import Event, Version
from metanow.rules.history.versions import changes_of, find_version, text_of
from metanow.rules.joined.travellers import wave_of
from metanow.rules.waves.timescape import find_traveller, find_wave, wave_under


class UnsentLine(BaseModel):
    """A line of the protocol as far as it has been typed. Any of it may be missing."""

    model_config = ConfigDict(extra="allow")

    do: str
    who: str = ""
    event: str = ""
    version: str = ""
    id: str = ""
    answer: str = ""
    wave: str = ""
    rewrites: str = ""
    causes: list[str] = []
    draft: str = ""
    line: str = ""
    title: str = ""
    text: str | None = None

    @property
    def words(self) -> list[str]:
        return [it for it in (self.line, self.title, self.text) if it]


@dataclass(frozen=True)
class Subject:
    """With no `event` the form makes a new one. Unless it `edits`, it replaces the `changes`."""

    event: Event | None = None
    text: str | None = None
    changes: tuple[NamedChange, ...] = ()
    edits: bool = False
    may_change: bool = True
    """Whether it can begin or end anybody, or state a fact."""
    features: tuple[str, ...] = ()
    """The names of those who are in it from the start."""


def subject_of(view: View, line: UnsentLine) -> Subject:
    if line.do == "edit_event":
        return _edited(view, find_event(view, line.event), line.version)
    if line.do in ("add_draft", "edit_draft"):
        return _drafted(view, line)
    if line.do in ("answer", "propose_answer", "buy_divergence"):
        asked = find_question(view, line.id)
        if line.answer == "bends":
            return Subject(asked.event, may_change=False)
        return _replaced(view, asked.event, asked.version)
    if line.do == "rewrite":
        wave = find_wave(view, line.wave)
    elif not (line.rewrites and line.who):
        return Subject()
    elif line.do == "dream":
        wave = wave_of(view, find_dreamer(view, line.who))
    else:
        wave = wave_under(view, find_traveller(view, line.who))
    event = find_event(view, line.rewrites or line.event)
    return _replaced(view, event, Book(view, wave).version(event.id))


def _drafted(view: View, line: UnsentLine) -> Subject:
    may_change = bool(line.text) and line.answer != "bends"
    if line.draft:
        old = find_draft(view, line.draft)
        # Mending a draft's words unticks none of its changes.
        text, changes, features = line.text, old.changes, entities_of(view, old.features)
    else:
        event = find_event(view, line.event)
        text, changes, features = event.original, event.changes, []
    named = tuple(named_changes(view, changes)) if may_change else ()
    return Subject(None, text, named, False, may_change, tuple(it.name for it in features))


def _edited(view: View, event: Event, named: str) -> Subject:
    version = find_version(view, event, named) if named else first_that_happened(view, event)
    if text := text_of(view, event, version):
        changes = named_changes(view, changes_of(view, event, version))
        return Subject(event, text, tuple(changes), edits=True)
    return Subject(event, edits=True, may_change=False)


def _replaced(view: View, event: Event, version: Version) -> Subject:
    """Where it did not happen, it is the original's changes that may come back."""
    text = text_of(view, event, version)
    changes = event.changes if text is None else changes_of(view, event, version)
    return Subject(event, text, tuple(named_changes(view, changes)))
