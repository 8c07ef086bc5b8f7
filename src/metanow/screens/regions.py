"""A page's live regions: marking them in the page, and keeping them between pushes."""

import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from jinja2 import Template
from markupsafe import Markup

Values = tuple[object, ...]


class Region(NamedTuple):
    """A page leaves a region alone if it already has the one with this `digest`."""

    digest: str
    html: str

    @classmethod
    def of(cls, markup: str) -> "Region":
        html = str(markup).strip()
        return cls(hashlib.blake2b(html.encode(), digest_size=8).hexdigest(), html)


def live(
    name: str, classes: str = "", *, announce: bool = False, caller: Callable[[], str]
) -> Markup:
    """A template's `{% call live("id") %}`: it marks a region that is pushed when it changes."""
    region = Region.of(caller())
    polite = Markup(' aria-live="polite"') if announce else ""
    return Markup('<div id="{}" class="{}" data-live="{}"{}>{}</div>').format(
        name, classes, region.digest, polite, Markup(region.html)
    )


class Regions:
    """One screen's regions as last pushed, each with the values that it was rendered from.

    It stands in for `live` in a template that `screens/pruning.py` has cut down.
    """

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Values, Region]] = {}
        self._met: dict[str, Region] = {}

    def collect(self, template: Template, given: Mapping[str, object]) -> dict[str, Region]:
        """Return the regions that the template comes to, by id."""
        self._met = {}
        template.render(given, live=self)
        return self._met

    def meet(self, name: str, values: Values, render: Callable[[], str]) -> None:
        if name not in self._kept or self._kept[name][0] != values:
            self._kept[name] = values, Region.of(render())
        self._met[name] = self._kept[name][1]
