"""What is pushed comes from cut-down templates and reused parts. It must equal a fresh page."""

import random
import re
from contextlib import suppress

import pytest

from metanow.base.errors import MetanowError
from metanow.campaign.characters import characters
from metanow.campaign.seat import HOST, Seat
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.viewer import Viewer
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS
from metanow.rules.history.records import EVENTS
from metanow.views.dream.moves import moves
from tests.rules.players import stories

NAMES = ["Ana", "Bo", "Cy"]
OTHER_PAGES = ["event", "world", "decide", "gm-sheet"]
REGION = re.compile(r'<div id="(\S+)" class="[^"]*" data-live="(\w+)"')


def check_every_page(web, table):
    """Compare each tab of each seat with that of a table opened afresh, which remembers nothing."""
    renderer = web.app.state.renderer
    fresh = HostedCampaign(
        table.slug, web.site.registry.open(table.campaign.file.path), web.site.keys
    )
    with fresh.campaign, table.campaign.snapshot() as snapshot:
        played = [*characters(snapshot.view)][:1]
        for seat in (
            HOST,
            *(Seat("1", "Pat", it) for it in (*played, "table" if snapshot.about.gm else None)),
        ):
            pages = [(tab.name, {}) for tab in renderer.tabs(seat, snapshot.about)]
            if seat.is_host and (event := next(snapshot.view.scan(EVENTS), None)):
                pages += [(name, {"id": event.id}) for name in OTHER_PAGES]
            for name, query in pages:
                pushed = renderer.regions(snapshot, Viewer(web.site, table, seat), name, query)
                page = renderer.page(Viewer(web.site, fresh, seat), name, query)
                expected = dict(REGION.findall(page))
                assert expected
                assert {id: region.digest for id, region in pushed.regions.items()} == expected


def some_line(table, chance):
    with table.campaign.snapshot() as snapshot:
        offered = [it for who in snapshot.view.all(DREAMERS) for it in moves(snapshot.view, who)]
    offered = [it.line for it in offered if it.primary]
    who = chance.choice(NAMES)
    dream = {"do": "dream", "who": who, "text": f"Key {chance.random()}"}
    play = offered or [dream | {"attribute": chance.choice(ATTRIBUTES)}]
    upsets = [
        {"do": "undo"},
        {"do": "redo"},
        {"do": "next_day"},
        {"do": "new_story"},
        {"do": "sit_out", "who": who, "out": chance.random() < 0.3},
        {"do": "edit_dreamer", "who": who, "wakening": chance.randrange(3)},
        {"do": "set_rules", "menace_limit": chance.randrange(5, 9)},
    ]
    return chance.choice(play if chance.random() < 0.7 else upsets)


@pytest.mark.parametrize("game", ["dream", "joined"])
def test_pushes_equal_fresh_pages_over_random_play(web, game):
    dreamers = [{"name": name, "foresight": 4, "selfhood": 3, "empathy": 3} for name in NAMES]
    table = web.site.registry.hosted(web.create(game=game, dreamers=dreamers))
    chance, played = random.Random(game), 0
    for _ in range(500):
        try:
            table.send(some_line(table, chance), HOST)
        except MetanowError:
            continue
        check_every_page(web, table)
        if (played := played + 1) == 25:
            break
    assert played == 25


@pytest.mark.parametrize("game", ["waves", "joined"])
def test_pushes_equal_fresh_pages_with_a_gm(web, game):
    table = web.site.registry.hosted(web.create(**stories.scenario(game, secrets=True)))
    played = 0
    for hidden, shared in zip(
        stories.secret_steps(), stories.shared_steps(game, secrets=True), strict=False
    ):
        for line in (*hidden, *(step for step in shared if isinstance(step, dict))):
            with suppress(MetanowError):
                table.send(line, HOST)
                played += 1
        check_every_page(web, table)
    assert played >= 18
