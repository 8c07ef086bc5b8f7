"""A page's live regions: marking them in the page, and picking them out for a push."""

import hashlib
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import NamedTuple

from jinja2 import Template
from markupsafe import Markup


class Region(NamedTuple):
    """A page leaves a region alone if it already has the one with this `digest`."""

    digest: str
    html: str

    @classmethod
    def of(cls, markup: str) -> "Region":
        html = str(markup).strip()
        return cls(hashlib.blake2b(html.encode(), digest_size=8).hexdigest(), html)


_collected: ContextVar[dict[str, Region] | None] = ContextVar("collected", default=None)


def live(
    name: str, classes: str = "", *, announce: bool = False, caller: Callable[[], str]
) -> Markup:
    """A template's `{% call live("id") %}`: it marks a region that is pushed when it changes."""
    region = Region.of(caller())
    if (collected := _collected.get()) is not None:
        collected[name] = region
        return Markup()
    polite = Markup(' aria-live="polite"') if announce else ""
    return Markup('<div id="{}" class="{}" data-live="{}"{}>{}</div>').format(
        name, classes, region.digest, polite, Markup(region.html)
    )


def regions_of(template: Template, given: Mapping[str, object]) -> dict[str, Region]:
    """Return a page's live regions, by id. The rest of it is thrown away.

    A frame may test `whole_page`, so as not to render what is never pushed.
    """
    collected: dict[str, Region] = {}
    token = _collected.set(collected)
    try:
        template.render(given, whole_page=False)
    finally:
        _collected.reset(token)
    return collected
