"""The screens for a story's arc. Its ending is played on Dream's own screens."""

from metanow.base.errors import MetanowError
from metanow.campaign.about import WITH_DREAMERS
from metanow.rules.dream.arc import find_story_question
from metanow.rules.dream.records import Dreamer
from metanow.screens.dream.contexts import table
from metanow.screens.joined.screens import acting
from metanow.screens.screen import Context, PageRequest, Part, screens_in
from metanow.screens.story import contexts
from metanow.views.story.bonds import for_the_gm_to_tell
from metanow.views.story.ending import epilogue_cards
from metanow.views.story.telling import STANDINGS


def _dreamer(page: PageRequest) -> Dreamer:
    if dreamer := acting(page):
        return dreamer
    raise MetanowError("forbidden", "That takes a dreamer. Make one first.")


def _beginning(page: PageRequest) -> Context:
    return {**table(page), **contexts.set_up(page)}


def _bond(page: PageRequest) -> Context:
    return contexts.bond_form(page, _dreamer(page))


def _story_answer(page: PageRequest) -> Context:
    return {"question": find_story_question(page.view, page.text("id"))}


def _epilogue(page: PageRequest) -> Context:
    dreamer = _dreamer(page)
    cards = epilogue_cards(page.view, dreamer.id)
    return {"card": next(it for it in cards if it.dreamer.id == dreamer.id)}


_screen = screens_in("story", WITH_DREAMERS, "everyone")

PART = Part(
    screens=[
        _screen("beginning", _beginning),
        _screen("opening", contexts.opening_choice),
        _screen("bond", _bond),
        _screen("story-answer", _story_answer),
        _screen("epilogue", _epilogue),
    ],
    helpers={"bond_standings": STANDINGS, "bonds_to_tell": for_the_gm_to_tell},
)
