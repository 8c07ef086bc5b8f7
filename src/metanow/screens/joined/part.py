"""The screens for Joined. Most of its play is on Dream's screens, which include its panels."""

from functools import partial

from metanow.campaign.joined.command import JOINED
from metanow.screens.joined import screens, slots
from metanow.screens.screen import Part, Screen, without_gm

_joined = partial(Screen, games=JOINED)
_no_secrets = partial(Screen, games=JOINED, when=without_gm)

PART = Part(
    screens=[
        # These two have the names of the host's pages, so that history's links lead to them.
        _no_secrets("history", "players", "joined/world.html", screens.world, tab="World", rank=21),
        _no_secrets("event", "players", "joined/event.html", screens.event),
        _no_secrets("propose-answer", "everyone", "joined/answer.html", screens.answer),
        _joined("buy", "everyone", "joined/buy.html", screens.buy),
        _joined("set-home", "everyone", "joined/set_home.html", screens.home),
        _joined("aim", "everyone", "joined/aim.html", screens.aim),
        _joined("aim-search", "everyone", "joined/aim_search.html", screens.aim_search),
        _joined("preview-journey", "everyone", "joined/preview.html", screens.journey),
        Screen("become-joined", "host", "joined/become.html"),
    ],
    helpers={"joined_table": slots.for_table},
)
