"""The YAML at the top of a note.

Values are built from the parser's events, and stay text. So no tag can make an object, `no` is not
false, `0079` is not octal, and a date that Python cannot hold is no error.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from metanow.base import limits
from metanow.base.errors import MetanowError

Value = str | list["Value"] | dict[str, "Value"]

_BLOCK = re.compile(r"\s*+---[ \t]*+\n((?:.*+\n)*?)(?:---|\.\.\.)[ \t]*+(?:\n|\Z)")
# Unquoted links, or words with a colon in them, which YAML takes for more than one value.
_NEEDS_QUOTES = re.compile(
    r"^([ \t]*+(?:- |\w[^:\n]*+: ) *+)(\[\[.*+|[^\s\"'\[{|>&#](?=.*: ).*+)", re.M
)
_FIELD = re.compile(r"^[ \t>*-]*+(\w[\w -]{0,30}+)\**+::[ \t]*+(.++)", re.M)
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = {"~", "null", "Null", "NULL"}
_MOST_CHARACTERS = 1_000_000
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)


def split_note(text: str) -> tuple[str, str]:
    """Return a note's YAML, if it has any, and its body."""
    block = _BLOCK.match(text)
    return (block[1], text[block.end() :]) if block else ("", text)


@lru_cache(maxsize=1000)
def property_key(name: str) -> str:
    """Make `start-date`, `startDate` and `Start date` one."""
    return re.sub(r"[\W_]", "", name.lower())


def read_properties(source: str) -> dict[str, Value]:
    """Return the properties by their `property_key`."""
    try:
        try:
            found = _parsed(source)
        except yaml.YAMLError:
            found = _parsed(_NEEDS_QUOTES.sub(_in_quotes, source))
    except yaml.YAMLError as fault:
        mark = getattr(fault, "context_mark", None) or getattr(fault, "problem_mark", None)
        raise _unreadable(
            f"cannot be read{f' at line {mark.line + 2}' if mark else ''}. Close any open quote "
            "or bracket, and indent with spaces."
        ) from None
    if not isinstance(found, dict):
        raise _unreadable("cannot be read. Write each like: date: 1931")
    return found


def _parsed(source: str) -> Value:
    events = yaml.parse(source, _PARSER)
    first = next((it for it in events if isinstance(it, yaml.NodeEvent)), None)
    return _Builder(events).value(first, 0) if first else {}


def _in_quotes(line: re.Match[str]) -> str:
    return line[1] + json.dumps(line[2], ensure_ascii=False)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._anchors: dict[str | None, tuple[Value, int]] = {}
        self._size = 0
        """Of all that has been built, with each alias counted as what it repeats."""

    def value(self, event: Any, depth: int, *, in_list: bool = False) -> Value:
        if depth > limits.COMMAND_DEPTH or self._size > _MOST_CHARACTERS:
            raise _unreadable("are nested too deeply, or repeat too much. Simplify them.")
        before = self._size
        found: Value
        if isinstance(event, yaml.AliasEvent):
            found, size = self._anchors.get(event.anchor, (f"*{event.anchor}", 0))
            self._size += size
            return found
        if isinstance(event, yaml.ScalarEvent):
            found = "" if not event.style and event.value in _NULLS else event.value
            self._size += len(found)
        elif isinstance(event, yaml.SequenceStartEvent):
            found = self._items(depth, in_list=True)
        else:
            items = self._items(depth, in_list=False)
            pairs = zip(items[::2], items[1::2], strict=True)
            found = {property_key(key): it for key, it in pairs if isinstance(key, str)}
            if in_list and len(items) == 2 and all(isinstance(it, str) for it in items):
                found = ": ".join(map(str, items))  # Such as "- Carrow: ruler = Kord".
        self._size += 1
        self._anchors[event.anchor] = found, self._size - before
        return found

    def _items(self, depth: int, *, in_list: bool) -> list[Value]:
        items = []
        while not isinstance(event := next(self._events), _ENDS):
            items.append(self.value(event, depth + 1, in_list=in_list))
        return items


def _unreadable(reason: str) -> MetanowError:
    return MetanowError("bad_row", f"Its properties {reason}")


def fields_in(body: str) -> dict[str, str]:
    """Return Dataview's `name:: value` lines. A name that comes twice is of no one note."""
    found = [(property_key(name), it) for name, it in _FIELD.findall(body)] if "::" in body else []
    uses = Counter(key for key, _ in found)
    return {key: it for key, it in found if uses[key] == 1}


def texts_of(value: Value | None) -> list[str]:
    """Return a property's text, or each text of its list."""
    if isinstance(value, str):
        return [value.strip()] if value.strip() else []
    if not isinstance(value, list):
        return []
    # To YAML, a link without quotes is a list within a list, cut at each comma.
    if len(value) == 1 and isinstance(inner := value[0], list):
        words = [it for it in inner if isinstance(it, str)]
        if words == inner:
            return [f"[[{', '.join(words)}]]"] if words else []
    return [text for item in value for text in texts_of(item)]


def write_properties(properties: dict[str, Any]) -> str:
    """Return the block for the top of a note, without whatever is empty."""
    filled = {name: value for name, value in properties.items() if value}
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(filled, Dumper=dumper, sort_keys=False, allow_unicode=True, width=100_000)
    return f"---\n{text}---\n" if filled else ""
