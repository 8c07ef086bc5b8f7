"""Two proofs that secrets stay behind the screen, and that each would notice one that did not."""

import dataclasses
import random
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from metanow.base.errors import MetanowError
from metanow.base.records import KINDS, View
from metanow.campaign import opened
from metanow.campaign.context import Snapshot
from metanow.campaign.progress import unwatched
from metanow.exchange.editions.choosing import edition_for
from metanow.exchange.exporting import export
from metanow.exchange.obsidian.writing import write_notes
from metanow.hosting.viewer import Viewer
from metanow.screens.players.phone import seat_page
from metanow.screens.screen import PageRequest, Screen
from metanow.server import pace
from tests.random_play import everything_stored
from tests.rules.players import stories
from tests.rules.players.overhearing import Evening


@pytest.fixture(scope="module")
def new_evening(tmp_path_factory):
    """Make evenings whose clocks, tokens, seat ids and invitation codes are all alike."""
    made = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pace, "BURST", 10**6)
        began = datetime.now(UTC)
        patch.setattr(opened, "datetime", SimpleNamespace(now=lambda zone: began))

        def make(game, **options):
            chance = random.Random(1)
            patch.setattr(secrets, "token_bytes", chance.randbytes)
            patch.setattr(secrets, "choice", chance.choice)
            made.append(Evening(tmp_path_factory.mktemp("evening"), game, **options))
            return made[-1]

        yield make
    for evening in made:
        evening.site.close()


@pytest.fixture(scope="module", params=["waves", "joined"])
def twins(request, new_evening):
    pair = [new_evening(request.param, secrets=kept) for kept in (False, True)]
    for evening in pair:
        evening.play()
        evening.walk_routes()
        evening.try_every_line()
    return pair


def differences(bare, laden):
    return sorted(
        label
        for label in bare.heard | laden.heard
        if bare.heard.get(label) != laden.heard.get(label)
    )


def markers_heard(evening):
    return [label for label, text in evening.heard.items() if stories.MARKER in text.lower()]


def test_campaigns_that_differ_only_in_secrets_give_a_seat_the_same_bytes(twins):
    bare, laden = twins
    for label in differences(bare, laden):
        assert bare.heard.get(label) == laden.heard.get(label), label


@pytest.mark.parametrize("who", ["Ada", "everybody"])
def test_they_give_a_party_the_same_edition(twins, who):
    def files(evening):
        campaign = evening.table.campaign
        with campaign.snapshot() as snapshot:
            notes = write_notes(edition_for(snapshot, who, unwatched), unwatched)
        return {"foundry": export(campaign, "foundry", who=who)} | {
            path: note.text for path, note in notes.items()
        }

    bare, laden = map(files, twins)
    assert bare == laden
    assert "Bells ring." in bare.pop("foundry")
    assert "Bells ring." in "".join(bare.values())


def test_no_marker_reaches_a_seat(twins):
    assert markers_heard(twins[1]) == []


def test_the_seats_did_hear_what_is_theirs(twins):
    heard = {
        name: "".join(it for label, it in twins[1].heard.items() if label.startswith(name))
        for name in ("Ada’s socket", "Ada: GET", "TV")
    }
    for own in ("The river rises.", "I open the sluice.", "Bells ring.", "Transformed on"):
        assert own in heard["Ada’s socket"]
        assert own in heard["Ada: GET"]
    assert "Bells ring." in heard["TV"]
    assert "The river rises." not in heard["TV"]


def test_every_kind_of_private_note_holds_a_marker(twins):
    stored = everything_stored(twins[1].table.campaign.file.path)["records"]
    marked = {row[0] for row in stored if stories.MARKER in repr(row)}
    noted = {kind.name for kind in KINDS.values() if "notes" in kind.shape.__annotations__}
    assert noted | {"reminder", "version", "journal", "reveal", "request"} <= marked


def test_no_screen_of_a_seat_is_handed_a_way_to_a_secret(twins):
    evening = twins[1]
    kinds = ("about", "clock", "cell", "wave", "traveller", "event", "version", "reveal", "request")
    secret = (View, Snapshot, PageRequest, Viewer, *(KINDS[name].shape for name in kinds))
    seat, examined = evening.seats["Ada"], 0
    with evening.table.campaign.snapshot() as snapshot:
        visit = PageRequest(Viewer(evening.site, evening.table, seat), snapshot, {})
        for screen in evening.screens:
            # A dialog about something that is not there is refused, and hands over nothing.
            with suppress(MetanowError):
                given = screen.context(visit) if screen.is_for(seat, snapshot.about) else {}
                assert [it for it in _within(given) if isinstance(it, secret)] == [], screen.name
                examined += bool(given)
    assert examined >= 6


def _within(value):
    yield value
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, Mapping):
        value = list(value.values())
    for inner in value if isinstance(value, list | tuple | set | frozenset) else ():
        yield from _within(inner)


def test_the_proofs_notice_a_leak(new_evening):
    def leaking(name, leak):
        def context(visit):
            return seat_page(visit) | {"opening": leak(visit.snapshot)}

        return Screen(name, "players", "players/now.html", context, tab=name)

    pair = [new_evening("waves", secrets=kept) for kept in (False, True)]
    for evening in pair:
        evening.screens[:] = [
            leaking("note", lambda snapshot: snapshot.about.notes),
            leaking("count", lambda snapshot: next(snapshot.log.latest()).number),
        ]
        evening.play()
    assert "Ada’s socket on count, after secrets 0" in differences(*pair)
    assert "Ada’s socket on note" in markers_heard(pair[1])
