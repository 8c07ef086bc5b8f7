"""The screens for players who have a GM, and the GM's side of them."""

from functools import partial

from metanow.campaign.about import WITH_TIMESCAPE, About
from metanow.campaign.seat import TELEVISION, Seat
from metanow.screens.players import gm, phone
from metanow.screens.screen import Part, Screen, with_gm
from metanow.views.players import marks, words
from metanow.views.players.copy_text import copy_text


def _is_television(seat: Seat, about: About) -> bool:
    return about.gm and seat.character == TELEVISION


_with_gm = partial(Screen, games=WITH_TIMESCAPE, when=with_gm)
_in_waves = partial(Screen, games=frozenset({"waves"}))
_television = partial(Screen, games=WITH_TIMESCAPE, when=_is_television)

PART = Part(
    screens=[
        # It has the name of a phone's first page, so a seat that is given the part turns into it.
        _television(
            "now", "players", "players/television.html", phone.seat_page, tab="Table", rank=0
        ),
        _with_gm("television", "players", "players/television.html", phone.seat_page),
        _in_waves("now", "players", "players/now.html", phone.seat_page, tab="Now", rank=10),
        _with_gm("revealed", "players", "players/revealed.html", phone.seat_page, tab="Revealed"),
        _with_gm("journal", "players", "players/journal.html", phone.seat_page, tab="Journal"),
        _in_waves("ask-jump", "players", "players/ask_jump.html", phone.request_dialog),
        _in_waves("report-deed", "players", "players/report_deed.html", phone.request_dialog),
        _in_waves("read-destination", "players", "reading.html", phone.destination_reading),
        _with_gm("request", "host", "players/request_dialog.html", gm.request_dialog),
        _with_gm("secrets", "host", "players/secrets_dialog.html", gm.secrets_dialog),
        _with_gm("reveal", "host", "players/reveal_dialog.html", gm.reveal_dialog),
        _with_gm("reveal-preview", "host", "players/reveal_preview.html", gm.reveal_preview),
    ],
    helpers={
        "players_words": words,
        "players_copy_text": copy_text,
        "players_marks": marks,
        "players_askings": gm.askings,
        "players_parties": gm.parties,
    },
)
