"""The screens for people and places."""

from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.joined.command import JOINED
from metanow.rules.history.entities.names import has_entities
from metanow.screens.history.dialogs import correct
from metanow.screens.people import dialogs, forms, pages
from metanow.screens.screen import Part, screens_in, sees_all, without_gm
from metanow.views.history.entities import change_words

_for_host = screens_in("people", WITH_TIMESCAPE, "host")
_for_all = screens_in("people", WITH_TIMESCAPE, "everyone")
_for_dreamers = screens_in("joined", JOINED, "players")

PART = Part(
    screens=[
        _for_host("people", pages.people),
        _for_host("person", pages.person),
        _for_dreamers("people", pages.on_a_phone(pages.people), when=without_gm),
        _for_dreamers("person", pages.on_a_phone(pages.person), when=without_gm),
        _for_host("edit-person", dialogs.edit_person),
        _for_host("merge-person", dialogs.about_one),
        _for_host("remove-person", dialogs.about_one),
        _for_host("from-labels", dialogs.labels),
        _for_host("edit-changes", correct),
        _for_host("fall", forms.fall),
        _for_all("cast-ticks", lambda page: {"ticks": forms.ticks(page)}, when=sees_all),
        _for_host("need-ticks", lambda page: {"ticks": forms.ticks(page)}),
    ],
    helpers={
        "has_people": has_entities,
        "people_first_ticks": forms.first_ticks,
        "people_cast_of": pages.cast_of,
        "people_changes_in": pages.changes_in,
        "people_has_dependents": forms.has_dependents,
        "people_change_words": change_words,
    },
)
