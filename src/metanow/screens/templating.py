"""The templates, and what every one of them can use."""

from collections.abc import Iterable, MutableMapping
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic_core import to_json

from metanow import __version__
from metanow.base import words
from metanow.dates import iso, spoken
from metanow.screens.regions import live
from metanow.screens.reuse import reuse
from metanow.screens.screen import Part
from metanow.views.picture.scene import colour_of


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
    templates.filters.update(
        spoken=spoken, iso=iso, counted=words.count, listed=words.listed, sentence=words.sentence
    )
    templates.globals.update(
        version=__version__, link=link, live=live, reuse=reuse, who_class=who_class, whole_page=True
    )
    for part in parts:
        templates.globals.update(part.helpers)
    return templates


def _json(value: object) -> str:
    return to_json(value).decode()


def link(screen: str, /, **query: object) -> str:
    """Return the relative address of a screen of the same campaign, leaving out empty values."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{screen}?{urlencode(given)}" if given else screen


def who_class(number: int) -> str:
    return f"who-{colour_of(number)}"
