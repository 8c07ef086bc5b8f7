"""The parts of the site."""

from metanow.screens import (
    dates,
    discord,
    evenings,
    exchange,
    forecast,
    general,
    plans,
    prepared,
    prompts,
    seats,
    waves,
)
from metanow.screens.dream import part as dream
from metanow.screens.history import part as history
from metanow.screens.joined import part as joined
from metanow.screens.people import part as people
from metanow.screens.picture import part as picture
from metanow.screens.players import part as players
from metanow.screens.search.part import searching
from metanow.screens.story import part as story

_SEARCHED = (
    general.PART,
    evenings.PART,
    seats.PART,
    discord.PART,
    dates.PART,
    waves.PART,
    picture.PART,
    history.PART,
    people.PART,
    joined.PART,
    players.PART,
    dream.PART,
    story.PART,
    forecast.PART,
    plans.PART,
    prepared.PART,
    prompts.PART,
    exchange.PART,
)
PARTS = (*_SEARCHED, searching(_SEARCHED))
