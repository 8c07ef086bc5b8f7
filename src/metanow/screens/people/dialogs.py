"""What the dialogs that keep the list of people and places are given."""

from metanow.base.errors import MetanowError
from metanow.rules.history.entities.editing import labels_to_offer
from metanow.rules.history.entities.lives import uses_of
from metanow.screens.people.forms import known_names
from metanow.screens.people.pages import entity_meant
from metanow.screens.screen import Context, PageRequest
from metanow.views.people.casting import KINDS

_LABELS_AT_FIRST = 40


def about_one(page: PageRequest) -> Context:
    entity = entity_meant(page)
    if entity is None:
        raise MetanowError(
            "unknown_entity", "There is no such person or place now. Go back to the list."
        )
    others = [name for name in known_names(page.view) if name != entity.name]
    return {"entity": entity, "uses": uses_of(page.view, entity), "others": others, "kinds": KINDS}


def edit_person(page: PageRequest) -> Context:
    return about_one(page) if page.text("id") else {"entity": None, "kinds": KINDS}


def labels(page: PageRequest) -> Context:
    found, most = labels_to_offer(page.view), page.most(_LABELS_AT_FIRST)
    return {"labels": found[:most], "more": len(found[most:])}
