"""The templates, and what every one of them can use."""

import re
from collections.abc import Iterable, MutableMapping
from functools import lru_cache, partial
from types import CodeType
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup, escape
from pydantic_core import to_json

from metanow import __version__
from metanow.base import words
from metanow.dates import (
    GREGORIAN,
    Calendar,
    example_date,
    example_year,
    spoken,
    with_names,
    written,
)
from metanow.rules.waves.records import wave_label
from metanow.screens.regions import live
from metanow.screens.reuse import reuse
from metanow.screens.screen import Part
from metanow.views.picture.scene import colour_of

_CALENDARS_KEPT = 64


class _CompiledTemplates(BytecodeCache):
    """Keeps templates in memory, so that a second calendar need not compile them again."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.checksum + bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.checksum + bucket.key] = bucket.code


_COMPILED_WITH_NAMES = _CompiledTemplates()


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dictionary, since Jinja's chain of mappings is slow to copy at each include."""
        return {**self.globals, **(d or {})}


def environment(parts: Iterable[Part]) -> Environment:
    templates = _Environment(
        loader=PackageLoader("metanow.screens"),
        auto_reload=False,
        cache_size=-1,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # Every button carries its line as JSON, and the standard library is slow to start on one.
    templates.policies.update({"json.dumps_function": _json, "json.dumps_kwargs": {}})
    templates.filters.update(counted=words.count, listed=words.listed, sentence=words.sentence)
    templates.globals.update(
        version=__version__, link=link, live=live, reuse=reuse, who_class=who_class, whole_page=True
    )
    for part in parts:
        templates.globals.update(part.helpers)
    _give_calendar(templates, GREGORIAN)
    return templates


@lru_cache(_CALENDARS_KEPT)
def in_calendar(templates: Environment, calendar: Calendar) -> Environment:
    """Return the same templates, with every date in them spoken in this calendar.

    Imported macros cannot be handed a calendar by their page, so it is bound to their filters.
    """
    if calendar == GREGORIAN:
        return templates
    made = templates.overlay(
        finalize=partial(_with_names, calendar=calendar), bytecode_cache=_COMPILED_WITH_NAMES
    )
    made.filters, made.globals = dict(templates.filters), dict(templates.globals)
    _give_calendar(made, calendar)
    return made


def _give_calendar(templates: Environment, calendar: Calendar) -> None:
    for name, words_for in (("spoken", spoken), ("written", written), ("wave_label", wave_label)):
        templates.filters[name] = partial(words_for, calendar=calendar)
    example = example_date(calendar).day
    templates.globals.update(
        calendar=calendar,
        example_day="3 Aug 1938" if calendar.earthly else spoken(example, calendar),
        example_year=example_year(calendar),
    )


def _with_names(value: object, calendar: Calendar) -> object:
    """Fill in the names of any stored phrase that a template prints."""
    if not isinstance(value, str) or "⟦" not in value:
        return value
    if isinstance(value, Markup):
        return Markup(re.sub(r"⟦\w+ \d+⟧", lambda it: escape(with_names(it[0], calendar)), value))
    return with_names(value, calendar)


def _json(value: object) -> str:
    return to_json(value).decode()


def link(screen: str, /, **query: object) -> str:
    """Return the relative address of a screen of the same campaign, leaving out empty values."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{screen}?{urlencode(given)}" if given else screen


def who_class(number: int) -> str:
    return f"who-{colour_of(number)}"
