"""One note of a vault, and telling whether it is an event, a person or place, or neither."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from metanow.base.errors import MetanowError
from metanow.base.textfiles import decode
from metanow.exchange.dating import says_not_known
from metanow.exchange.obsidian.body import without_links
from metanow.exchange.obsidian.dates import DATED_BY, date_properties, has_date
from metanow.exchange.obsidian.files import NoteFile
from metanow.exchange.obsidian.marks import Owner, read_marks
from metanow.exchange.obsidian.properties import (
    Value,
    fields_in,
    property_key,
    read_properties,
    split_note,
    texts_of,
)
from metanow.rules.history.entities.records import EntityKind

BORN = ("born", "birth", "birthdate", "dateofbirth", "dob", "founded", "established", "built")
DIED = ("died", "death", "deathdate", "dateofdeath", "dod", "destroyed", "dissolved")

_WORDS_FOR: dict[EntityKind, str] = {
    "person": "person people character npc pc nonplayercharacter playercharacter",
    "place": "place location settlement city cities town village region country countries",
    "group": "group faction organization organisation guild family families",
    "thing": "thing item artifact artefact",
}
_KINDS = {
    word + plural: kind
    for kind, words in _WORDS_FOR.items()
    for word in words.split()
    for plural in ("", "s")
}
_OF_BUILT_THINGS = {"founded", "established", "built", "destroyed", "dissolved"}
_TYPE = ("type", "kind", "notetype", "noteicon", "fileclass")
_TITLE = ("fc-display-name", "aat-event-title", "title")
_WANTED = {*map(property_key, DATED_BY), *BORN, *DIED, *_TYPE}
_READ_IN_FIELDS = {*_WANTED, "month", "day", "end", "enddate", "causes", "aliases", "alias"}
_OF_THE_TABLE = re.compile(r"\d*(?:session|daily|diary|journal|recap)s?(?:notes?|logs?)?\d*")
_RECENT_DAY = re.compile(r"20[1-9]\d-\d\d-\d\d")
_TEMPLATE = re.compile(r"^template\W|\btemplate\W*$", re.I)
_PROPERTY_NAME = re.compile(r"^[ \t]*+([^:\n]{1,40}):(?![ \t]*+[\"']?(?:\{\{|<%))", re.M)


@dataclass(eq=False)
class Note:
    path: str
    """Without its .md."""
    properties: dict[str, Value] = field(default_factory=dict)
    body: str = ""
    owner: Owner | None = None
    """Which export wrote it, if one did."""
    as_exported: bool = False
    """Whether it is still just as that export left it."""
    fault: str = ""
    """Why its properties cannot be read, if it seems to be of an event or a person."""

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_template(self) -> bool:
        return not self.owner and bool(_TEMPLATE.search(self.name))

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @cached_property
    def title(self) -> str:
        return self.words(*_TITLE) or self.name

    def check(self) -> None:
        if self.fault:
            raise MetanowError("bad_row", self.fault)

    def _values(self, names: Iterable[str]) -> list[Value]:
        return [self.properties[key] for key in map(property_key, names) if key in self.properties]

    def texts(self, *names: str) -> list[str]:
        return [text for value in self._values(names) for text in texts_of(value)]

    def words(self, *names: str) -> str:
        """Return the first of these properties. In an exported note, brackets are no link."""
        text = next(iter(self.texts(*names)), "")
        return text if self.owner else without_links(text)

    def listed(self, *names: str) -> list[str]:
        """Return the items of these properties. An older vault has them on one line."""
        items = []
        for value in self._values(names):
            on_one_line = isinstance(value, str) and "[[" not in value
            items += texts_of([*str(value).split(",")] if on_one_line else value)
        return items

    @property
    def tags(self) -> list[str]:
        tags = self.listed("tags", "tag", "fc-category")
        return tags if self.owner else [it.strip() for tag in tags for it in _without_hashes(tag)]

    def dated_by(self, chosen: str) -> str | None:
        """Return the key of the property that dates it. A `chosen` one is the only one that may."""
        if not chosen and self.is_of_the_table:
            return None
        keys = map(property_key, [chosen] if chosen else date_properties(self.properties))
        return next((key for key in keys if has_date(self.properties, key)), None)

    @cached_property
    def _types(self) -> list[str]:
        return [property_key(without_links(it)) for it in self.texts(*_TYPE)]

    @cached_property
    def _tag_levels(self) -> list[str]:
        return [level for tag in self.listed("tags", "tag", "category") for level in tag.split("/")]

    @cached_property
    def _may_be_dated_as_written(self) -> bool:
        """Many templates put the day on which a note is made under `date`."""
        return (
            date_properties(self.properties) == ["date"]
            and bool(_RECENT_DAY.match(self.words("date")))
            and not any(property_key(it) in ("event", "events") for it in self._labels)
        )

    @property
    def _labels(self) -> list[str]:
        return [*self._types, *self._tag_levels, self.folder.rpartition("/")[2]]

    @cached_property
    def is_of_the_table(self) -> bool:
        """Whether it is a daily note or the notes of an evening, dated in the real world."""
        return self._may_be_dated_as_written and (
            bool(_RECENT_DAY.fullmatch(self.name))
            or any(_OF_THE_TABLE.fullmatch(property_key(it)) for it in (*self._labels, self.name))
        )

    @property
    def lacks_its_date(self) -> bool:
        """Whether, if it is not dated, it was meant to be."""
        return "event" in self._types or any(map(says_not_known, self.texts(*DATED_BY)))

    def life_key(self, keys: Iterable[str]) -> str | None:
        """Of BORN or DIED, return the one that holds a date. On an event, a link is a name."""
        for key in keys:
            if has_date(self.properties, key) and re.search(r"\d", str(self.properties[key])):
                return None if "[[" in "".join(self.texts(key)) and self.dated_by("") else key
        return None

    @cached_property
    def kind(self) -> EntityKind | None:
        """What it is of, if somebody or something. Its date outweighs a tag or a folder."""
        if "event" in self._types:
            return None
        if stated := _kind_among(self._types):
            return stated
        hinted = _kind_among(self._tag_levels) or _kind_among(reversed(self.folder.split("/")))
        dated = bool(date_properties(self.properties))
        if self._may_be_dated_as_written and _kind_among(self._labels):
            dated = self.is_of_the_table
        # Beside a date and nothing else, `died` may be a toll.
        if life := self.life_key(BORN if dated and not hinted else (*BORN, *DIED)):
            return hinted or ("place" if life in _OF_BUILT_THINGS else "person")
        is_a_list = _kind_among([self.name])  # Such as People/People.md.
        return None if self.owner or is_a_list or dated else hinted


def _kind_among(words: Iterable[str]) -> EntityKind | None:
    # A folder may be numbered, as "02 People" is.
    keys = (property_key(word).lstrip("0123456789") for word in words)
    return next((_KINDS[key] for key in keys if key in _KINDS), None)


def _without_hashes(tag: str) -> list[str]:
    return without_links(tag).split("#") if tag.startswith("#") else [without_links(tag)]


def note_text(content: bytes) -> str:
    return decode(content).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_note(file: NoteFile) -> Note:
    text = note_text(file.content)
    marks = read_marks(text)
    source, body = split_note(f"{marks.above.rstrip()}\n\n{marks.below.strip()}" if marks else text)
    path = re.sub(r"\.(?:md|markdown|txt)$", "", file.path, flags=re.I)
    note = Note(path, body=body)
    if marks:
        note.owner, parts = marks.owner, file.path.split("/")
        note.as_exported = any(marks.is_as_written("/".join(parts[-n:])) for n in (1, 2))
    try:
        note.properties = read_properties(source) if source else {}
    except MetanowError as refusal:
        if not _WANTED.isdisjoint(map(property_key, _PROPERTY_NAME.findall(source))):
            note.fault = refusal.message
    for key, value in {} if marks else fields_in(body).items():
        if key in _READ_IN_FIELDS and not note.properties.get(key):
            note.properties[key] = value
    return note
