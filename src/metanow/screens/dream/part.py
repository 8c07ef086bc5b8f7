"""The screens for Dream."""

from metanow.campaign.about import WITH_DREAMERS
from metanow.rules.dream.records import ATTRIBUTES, MARK_OF, MENACES
from metanow.screens.dream import contexts
from metanow.screens.screen import Part, screens_in, with_gm, without_gm
from metanow.views.dream import sheet
from metanow.views.dream.countdown import time_left
from metanow.views.dream.story import fate
from metanow.views.dream.telling import A_MARK

_hosts = screens_in("dream", WITH_DREAMERS, "host")
_players = screens_in("dream", WITH_DREAMERS, "players")
_everyones = screens_in("dream", WITH_DREAMERS, "everyone")

PART = Part(
    screens=[
        # A GM starts from the timescape, and a table with none from here.
        _hosts("play", contexts.one_screen, tab="Play", rank=20, when=with_gm),
        _hosts("play", contexts.one_screen, tab="Play", rank=5, when=without_gm),
        _hosts("edit-dreamer", contexts.correction),
        _hosts("set-countdown", contexts.table),
        _hosts("edit-dream", contexts.dream_correction),
        _players("now", contexts.phone, tab="Now", rank=20),
        _players("dreamers", contexts.table, tab="Table", rank=24),
        # With a GM a phone has two more tabs, and no room for this one.
        _players("dreams", contexts.dreams, rank=21, when=with_gm),
        _everyones("dreams", contexts.dreams, tab="Dreams", rank=22),
        _everyones("story", contexts.story, tab="Story", rank=26),
        _everyones("journey", contexts.journey),
        _everyones("fray", contexts.dialog),
        _everyones("define", contexts.dialog),
        _everyones("add-dreamer", contexts.dialog),
        _everyones("how-to-dream", contexts.dialog),
        _everyones("replaceable", contexts.dreams),
        _everyones("proposed", contexts.proposed),
        _everyones("points", contexts.points),
    ],
    helpers={
        "dreaming": {
            "attributes": ATTRIBUTES,
            "menaces": MENACES,
            "mark_of": MARK_OF,
            "a_mark": A_MARK,
            "meanings": sheet.MEANINGS,
            "odds": sheet.roll_odds,
            "standing": sheet.standing,
            "fate": fate,
            "time_left": time_left,
        }
    },
)
