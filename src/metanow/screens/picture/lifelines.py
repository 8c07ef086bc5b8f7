"""Which lifelines a page asks for, and the dialog that chooses them."""

from contextlib import suppress

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.lists import first_of
from metanow.base.records import View
from metanow.campaign.general import view_on
from metanow.campaign.history.viewpoint import Viewpoint, read_viewpoint
from metanow.dates import calendar_of
from metanow.rules.history.entities.names import entities_of, search_entities
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.waves.records import TRAVELLERS
from metanow.screens.screen import Context, PageRequest
from metanow.views.picture.lives import likeliest, with_lifelines
from metanow.views.picture.scene import Scene

_OFFERED = 12


def as_chosen(page: PageRequest, view: View, scene: Scene) -> Scene:
    """A browser keeps its choice, so whatever part of it no longer exists is passed over."""
    viewpoint: Viewpoint | None = None
    if typed := page.text("seen_from"):
        with suppress(MetanowError):
            viewpoint = read_viewpoint(view, typed)
    return with_lifelines(view, scene, _chosen_ids(page, view), viewpoint)


def _chosen_ids(page: PageRequest, view: View) -> list[str] | None:
    """`lifelines` is ids with commas between them, or "none"."""
    if (typed := page.text("lifelines")) == "none":
        return []
    return [it for it in typed.split(",")[: limits.LIFELINES] if view.get(ENTITIES, it)] or None


def dialog(page: PageRequest) -> Context:
    view = view_on(page.snapshot, page.earlier_day)
    return {
        "chosen": entities_of(view, _chosen_ids(page, view) or likeliest(view)),
        "likeliest": ",".join(likeliest(view)),
        "most": limits.LIFELINES,
        "parties": [who.name for who in view.scan(TRAVELLERS)],
    }


def picks(page: PageRequest) -> Context:
    words = page.text("words")
    found = search_entities(page.view, words) if words else page.view.scan(ENTITIES)
    offered, more = first_of(found, _OFFERED)
    return {"offered": offered, "more": more}


def viewpoint_reading(page: PageRequest) -> Context:
    typed = page.text("text")
    return {"reading": typed and read_viewpoint(page.view, typed).words(calendar_of(page.view))}
