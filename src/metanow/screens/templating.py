"""The templates, and what every one of them can use."""

from collections.abc import Iterable
from urllib.parse import urlencode

from jinja2 import Environment, FunctionLoader, PackageLoader, StrictUndefined

from metanow import __version__
from metanow.base import words
from metanow.dates import iso, spoken
from metanow.screens.engine import Engine
from metanow.screens.pruning import PRUNED
from metanow.screens.reuse import reuse
from metanow.screens.screen import Part
from metanow.views.picture.scene import colour_of


def environment(parts: Iterable[Part]) -> Environment:
    files = PackageLoader("metanow.screens")
    templates: Environment = Engine(
        loader=FunctionLoader(lambda name: files.get_source(templates, name.removeprefix(PRUNED))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        spoken=spoken, iso=iso, counted=words.count, listed=words.listed, sentence=words.sentence
    )
    templates.globals.update(version=__version__, link=link, reuse=reuse, who_class=who_class)
    for part in parts:
        templates.globals.update(part.helpers)
    return templates


def link(screen: str, /, **query: object) -> str:
    """Return the relative address of a screen of the same campaign, leaving out empty values."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{screen}?{urlencode(given)}" if given else screen


def who_class(number: int) -> str:
    return f"who-{colour_of(number)}"
