"""Rendering a campaign's screens, for a request and for the socket alike."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from jinja2 import Environment, Template

from metanow.campaign.about import About
from metanow.campaign.context import Snapshot
from metanow.campaign.evenings.ending import just_ended
from metanow.campaign.pause import is_paused
from metanow.campaign.seat import Seat
from metanow.campaign.what_ifs import original_title
from metanow.dates import calendar_of, refusing_with_names
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.viewer import Viewer
from metanow.screens.regions import Region, regions_of
from metanow.screens.reuse import Renderings, reuse
from metanow.screens.room import room_for
from metanow.screens.screen import Context, PageRequest, Screen, no_such_page
from metanow.screens.templating import in_calendar

_SEATS_KEPT = 2000


@dataclass(frozen=True)
class Shown:
    """A screen's live regions, by id, and the revision that it may be told."""

    regions: Mapping[str, Region]
    seen: int | None
    frame: Hashable = None
    """What decides the page around the regions. If it changes, the page must be loaded again."""


class Renderer:
    def __init__(self, templates: Environment, screens: Sequence[Screen]) -> None:
        self.screens = sorted(screens, key=lambda screen: screen.rank)
        self._open_to = lru_cache(_SEATS_KEPT)(self._screens_for)
        self._templates = templates
        self._kept: WeakKeyDictionary[HostedCampaign, Renderings] = WeakKeyDictionary()

    def tabs(self, seat: Seat, about: About) -> list[Screen]:
        return [screen for screen in self._open_to(seat, about).values() if screen.tab]

    def page(self, viewer: Viewer, name: str, query: Mapping[str, str]) -> str:
        with viewer.hosted.campaign.snapshot() as snapshot, self._renderings(viewer).reused():
            with refusing_with_names(snapshot.view):
                given = self._given(PageRequest(viewer, snapshot, query), name)
            return self._template(snapshot, given).render(given)

    def regions(
        self, snapshot: Snapshot, viewer: Viewer, name: str, query: Mapping[str, str]
    ) -> Shown:
        """Render a screen's live regions, once however many tabs show the same."""
        return snapshot.once(self._regions, viewer, name, tuple(query.items()))

    def _regions(
        self, snapshot: Snapshot, viewer: Viewer, name: str, query: tuple[tuple[str, str], ...]
    ) -> Shown:
        given = self._given(PageRequest(viewer, snapshot, dict(query)), name)
        template = self._template(snapshot, given)
        with self._renderings(viewer).reused():
            # With no `page` a template has only plain values, so equal ones give equal regions.
            met = (
                regions_of(template, given)
                if "page" in given
                else reuse(regions_of, template, given)
            )
        frame = template.name, calendar_of(snapshot.view), given["game"], given.get("day")
        return Shown(met, given["seen"], frame)

    def _template(self, snapshot: Snapshot, given: Context) -> Template:
        templates = in_calendar(self._templates, calendar_of(snapshot.view))
        return templates.get_template(given["screen"].template)

    def _renderings(self, viewer: Viewer) -> Renderings:
        return self._kept.get(viewer.hosted) or self._kept.setdefault(viewer.hosted, Renderings())

    def _given(self, page: PageRequest, name: str) -> Context:
        """Return all that the screen's template is given."""
        seat, about = page.seat, page.snapshot.about
        if (screen := self._open_to(seat, about).get(name)) is None:
            raise no_such_page()
        shared = {
            "root": "../../",
            "screen": screen,
            "tabs": self.tabs(seat, about),
            "title": about.title,
            "game": about.game,
            "seat": seat,
            "borrowed": page.viewer.borrowed,
            "paused": is_paused(page.view),
            "evening_ended": page.snapshot.once(just_ended),
            "what_if_of": original_title(page.view),
            "room": room_for(page),
            "seen": _seen(page),
        }
        # A player's template is given what its context picks out, and no way to the rest.
        if not page.keeps_secrets:
            shared["page"] = page
        return {**shared, **screen.context(page)}

    def _screens_for(self, seat: Seat, about: About) -> dict[str, Screen]:
        """Return the seat's screens by name. Of two with one name, the first in rank is it."""
        named: dict[str, Screen] = {}
        for screen in self.screens:
            if screen.is_for(seat, about):
                named.setdefault(screen.name, screen)
        return named


def _seen(page: PageRequest) -> int | None:
    """The revision counts every command, so it would show a player the GM's hidden ones."""
    return None if page.keeps_secrets else page.snapshot.revision
