"""The ticks under the words of an event: who is in it, and what it does to them.

They are worked out afresh from the words and from what has been ticked by hand, the `Choices`.
Only a name with an @, or a change of the old version, is ever ticked unasked.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from metanow.base import limits
from metanow.base.names import loosely
from metanow.base.records import View
from metanow.rules.history.entities.happenings import NamedChange
from metanow.rules.history.entities.mentions import Mention, mentions_in
from metanow.rules.history.entities.names import (
    entities_of,
    entity_called,
    entity_names,
    has_entities,
    search_entities,
)
from metanow.rules.history.entities.records import EntityKind
from metanow.views.history.entities import change_question, turn_words
from metanow.views.people.subject import Subject, UnsentLine

Choices = Mapping[str, str | bool]
"""By the key of each control that has been touched, its value."""

KINDS: tuple[EntityKind, ...] = get_args(EntityKind)
_TURNS: tuple[Literal["begins", "ends"], ...] = ("begins", "ends")
_LIKE_NAMES = 3
_PLACE_WORDS = r"found(?:s|ed|ing)|buil(?:ds|t|ding)|raze[sd]"


@dataclass(frozen=True)
class Tick:
    key: str
    words: str
    on: bool
    fixed: bool = False
    suggested: bool = False
    """The words seem to say so."""


@dataclass(frozen=True)
class Row:
    """One person or place. One that `is_new` may be a slip for any of the names `like` it."""

    name: str
    kind: EntityKind
    is_new: bool
    like: list[str]
    featured: Tick
    listed: bool
    """Whether it is featured in its own right, and not just by a change."""
    turns: dict[str, Tick]


@dataclass(frozen=True)
class FactRow:
    number: int
    of: str
    aspect: str
    value: str


@dataclass(frozen=True)
class Casting:
    subject: Subject
    old: list[tuple[NamedChange, Tick]]
    rows: list[Row]
    facts: list[FactRow]
    next_fact: int

    def fields(self) -> dict[str, Any]:
        """Return what the ticks add to the line. An edit gives even its empty lists."""
        kept = [change for change, tick in self.old if tick.on]
        taken = [row for row in self.rows if row.featured.on]
        fields: dict[str, Any] = {
            "features": [row.name for row in taken if row.listed],
            "new_entities": [{"name": row.name, "kind": row.kind} for row in taken if row.is_new],
        }
        if self.subject.may_change:
            for turn in _TURNS:
                fields[turn] = [it.name for it in kept if it.change == turn] + [
                    row.name for row in taken if turn in row.turns and row.turns[turn].on
                ]
            stated = [(it.name, it.aspect, it.value) for it in kept if it.change == "fact"]
            stated += [(it.of, it.aspect, it.value) for it in self.facts if it.of and it.aspect]
            fields["facts"] = [{"of": of, "aspect": a, "value": v or None} for of, a, v in stated]
        whole = self.subject.edits or self.old
        return {name: value for name, value in fields.items() if value or whole}


def cast(view: View, subject: Subject, line: UnsentLine, choices: Choices) -> Casting:
    words = "\n".join(line.words)
    choices = {**{f"add {name}": True for name in subject.features}, **choices}
    named = _named(view, subject, line, choices)
    next_fact, facts = _facts(subject, list(named.values()), words, choices)
    for fact in facts:
        if fact.of:
            mention = _as_mention(view, fact.of)
            named.setdefault(loosely(mention.name), mention)
    old = [] if subject.edits else list(_old_changes(subject, named, words, choices))
    stated = {loosely(_as_mention(view, it.of).name): it.aspect for it in facts if it.of}
    asked_above = {loosely(change.name) for change, _ in old if change.change != "fact"}
    rows = [
        _row(view, subject, it, words, stated.get(key), choices)
        for key, it in named.items()
        if key not in asked_above or it.marked or it.suggests or f"features {key}" in choices
    ]
    return Casting(subject, old, rows, facts, next_fact)


def _as_mention(view: View, name: str) -> Mention:
    entity = entity_called(view, name)
    return Mention(entity.name if entity else name, entity, False, None)


def _named(view: View, subject: Subject, line: UnsentLine, choices: Choices) -> dict[str, Mention]:
    """Return who is in the event already, who is in the words, and who was added by hand."""
    event = subject.event if subject.edits else None
    found = [
        Mention(it.name, it, False, None) for it in entities_of(view, event.cast if event else ())
    ]
    for words in line.words:
        # An edit sends only the words that were changed, so an @ in any others is not read.
        stored = event is not None and any(it.startswith(words) for it in (event.title, event.text))
        for it in mentions_in(view, words)[: limits.NAMES_IN_A_LIST]:
            if it.entity or not stored:
                found.append(replace(it, marked=it.marked and not stored))
    if not has_entities(view) and not any(it.marked for it in found):
        found = []  # A campaign with nobody in it is offered nobody until an @ is typed.
    named: dict[str, Mention] = {}
    for it in found:
        first = named.get(loosely(it.name), it)
        marked, suggests = first.marked or it.marked, first.suggests or it.suggests
        named[loosely(it.name)] = replace(first, marked=marked, suggests=suggests)
    for key in choices:
        if key.startswith("add ") and (name := key.removeprefix("add ").strip()):
            added = _as_mention(view, name)
            named.setdefault(loosely(added.name), added)
    return named


def _old_changes(
    subject: Subject, named: Mapping[str, Mention], words: str, choices: Choices
) -> Iterator[tuple[NamedChange, Tick]]:
    """A beginning is kept unless it is unticked. The rest is kept where the words still say so."""
    for it in subject.changes:
        mention = named.get(loosely(it.name))
        said = (mention and mention.suggests == it.change) or (it.value and it.value in words)
        kept = it.change == "begins" or said or words == subject.text
        key = f"keeps {it.change} {it.name} {it.aspect} {it.value}"
        question = change_question(it, still=subject.text is not None)
        yield it, Tick(key, question, bool(choices.get(key, kept)))


def _row(
    view: View, subject: Subject, it: Mention, words: str, aspect: str | None, choices: Choices
) -> Row:
    key, event = loosely(it.name), subject.event
    kind = it.entity.kind if it.entity else _kind_of_new(it.name, words, aspect, choices)
    own = {change.change for change in subject.changes if change.name == it.name}
    turns: dict[str, Tick] = {}
    for turn in _TURNS if subject.may_change else ():
        if subject.edits or turn not in own:
            suggested = it.suggests == turn and turn not in own
            on = choices.get(f"{turn} {key}", turn in own or (suggested and it.marked))
            turns[turn] = Tick(f"{turn} {key}", turn_words(turn, kind), bool(on), False, suggested)
    entity_id = it.entity.id if it.entity else None
    listed_before = bool(event and entity_id in event.features)
    added = any(
        loosely(_as_mention(view, name[4:]).name) == key for name in choices if name[:4] == "add "
    )
    listed = it.marked or bool(
        choices.get(f"features {key}", added or (subject.edits and listed_before))
    )
    # An edit can take off what is listed, but not somebody whom another version changes.
    stays = bool(event and entity_id in event.cast) and not (
        subject.edits and event and (listed_before or own or entity_id in event.needs_entities)
    )
    fixed = it.marked or stays or aspect is not None or any(tick.on for tick in turns.values())
    needed = bool(subject.edits and event and entity_id in event.needs_entities)
    on = fixed or listed or bool(choices.get(f"features {key}", needed))
    like = search_entities(view, it.name)[:_LIKE_NAMES] if it.marked and not it.entity else []
    featured = Tick(f"features {key}", it.name, on, fixed)
    return Row(it.name, kind, not it.entity, [e.name for e in like], featured, listed, turns)


def _kind_of_new(name: str, words: str, aspect: str | None, choices: Choices) -> EntityKind:
    """Take the kind that was chosen or else guess: one is founded, or ruled, only as a place."""
    spelt = rf"[@\"“\[]*{re.escape(name)}[\"”\]]?"
    after = rf"\b(?:in|at|(?:{_PLACE_WORDS})(?: of)?) {spelt}(?![\w'’])"
    as_place = rf"{after}|{spelt} (?:is|was) (?:{_PLACE_WORDS})\b"
    guess: EntityKind = "place" if aspect == "ruler" or re.search(as_place, words) else "person"
    return next((it for it in KINDS if it == choices.get(f"kind {loosely(name)}")), guess)


def _facts(
    subject: Subject, named: list[Mention], words: str, choices: Choices
) -> tuple[int, list[FactRow]]:
    """Return the number that a further fact would take, and the facts that are being typed."""
    own = [it for it in subject.changes if it.change == "fact" and subject.edits]
    rows = [FactRow(n, it.name, it.aspect or "", it.value or "") for n, it in enumerate(own)]
    kinds = {
        it.entity.kind if it.entity else _kind_of_new(it.name, words, None, choices): it.name
        for it in reversed(named)
    }
    fresh = (kinds["place"], "ruler") if "place" in kinds else (named[0].name if named else "", "")
    while subject.may_change and f"fact {len(rows)}" in choices:
        rows.append(FactRow(len(rows), *fresh, ""))

    def typed(row: FactRow) -> FactRow:
        parts = ("of", "aspect", "value")
        texts = (str(choices.get(f"fact {row.number} {it}", getattr(row, it))) for it in parts)
        return FactRow(row.number, *(text.strip() for text in texts))

    return len(rows), [typed(it) for it in rows if f"fact {it.number} gone" not in choices]


@dataclass(frozen=True)
class Needs:
    """The ticks for what an event cannot do without, by the id of a cause and by name."""

    causes: dict[str, Tick]
    people: dict[str, Tick]

    @property
    def ticks(self) -> list[Tick]:
        return [*self.causes.values(), *self.people.values()]

    def fields(self) -> dict[str, Any]:
        return {
            "needs": [it for it, tick in self.causes.items() if tick.on],
            "needs_entities": [it for it, tick in self.people.items() if tick.on],
        }


def needs_of(view: View, casting: Casting, causes: Mapping[str, str], choices: Choices) -> Needs:
    """Offer each of the `causes`, which are titles by id, and each of those who are in it."""
    event = casting.subject.event
    needed = event.needs if event else ()
    names = entity_names(view, event.needs_entities if event else ())

    def tick(key: str, words: str, so_far: bool) -> Tick:
        return Tick(key, words, bool(choices.get(key, so_far)))

    return Needs(
        {it: tick(f"needs event {it}", title, it in needed) for it, title in causes.items()},
        {
            row.name: tick(f"needs person {row.name}", row.name, row.name in names)
            for row in casting.rows
            if row.featured.on
        },
    )
