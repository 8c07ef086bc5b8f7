"""A table of each game, seated on a server, and the taps of an ordinary evening there."""

import json
import re
from itertools import count

from benchmarks.seated import Json, Party, Phone, Taps
from metanow.campaign.scenario_file import load_example
from metanow.campaign.ways import played_in

_SHEET = {"foresight": 4, "selfhood": 3, "empathy": 3}


async def seat(host: Phone, slug: str, names: list[str]) -> list[Phone]:
    """Let a phone join under each name."""
    host.sends_to = f"/table/{slug}/send"
    code = (await host.post(f"/table/{slug}/invite", {}))["code"]
    players = []
    for name in names:
        # Each has a cookie from the start, so that the server paces them as separate phones.
        phone = Phone(host.port, f"phone={slug}-{len(players)}")
        phone.sends_to = f"/play/{slug}/send"
        await phone.post(f"/j/{code}", {"name": name})
        players.append(phone)
    return players


async def seat_with_travellers(host: Phone, slug: str, travellers: list[str]) -> list[Phone]:
    """Seat a phone for each traveller's id, as the GM does on the Invite page."""
    players = await seat(host, slug, [f"Player {number}" for number in range(len(travellers))])
    seats = re.findall(r'id="seat-([0-9a-f]+)"', await host.get(f"/table/{slug}/invite"))
    for held, traveller in zip(seats, travellers, strict=True):
        change = {"action": "assign", "seat": held, "character": traveller}
        await host.post(f"/table/{slug}/seat", change)
    return players


async def open_screens(host: Phone, slug: str, screen: str, players: list[Phone]) -> list[Phone]:
    await host.watch(f"/table/{slug}/live/{screen}")
    for phone in players:
        await phone.watch(f"/play/{slug}/live/now")
    return [host, *players]


async def _create(host: Phone, scenario: Json) -> str:
    name: str = (await host.post("/api/campaigns", json.loads(json.dumps(scenario, default=str))))[
        "name"
    ]
    return name


async def dream_table(host: Phone, seats: int) -> Party:
    slug = await _create(host, {"game": "dream"})
    players = await _seat_dreamers(host, slug, seats)
    return Party(_dreaming(players), await open_screens(host, slug, "play", players))


async def joined_table(host: Phone, seats: int, *, gm: bool) -> Party:
    """Sallow, with its change under way: the party waits in 1967, dreaming a round a day."""
    slug = await _create(host, played_in(load_example("sallow"), "written") | {"gm": gm})
    players = await _seat_dreamers(host, slug, seats)
    for date in ("20 October 1956", "9 November 1967"):
        for number in range(seats):
            await host.send({"do": "jump", "who": f"Player {number}", "to": date})
    await host.send(
        {"do": "rewrite", "wave": "1956-10-20", "event": "cores", "text": "Sound rock."}
    )
    screens = await open_screens(host, slug, "timescape" if gm else "play", players)
    return Party(_with_days(host, _dreaming(players), every=4 * seats), screens)


async def waves_table(host: Phone, seats: int) -> Party:
    """The chase, with the players spread over its travellers."""
    scenario = load_example("chase")
    slug = await _create(host, scenario)
    names = [traveller["name"] for traveller in scenario["travellers"]]
    played = [number % len(names) for number in range(seats)]
    players = await seat_with_travellers(host, slug, [f"t{place + 1}" for place in played])
    await host.send({"do": "jump", "who": names[0], "to": "1962", "force": True})
    screens = await open_screens(host, slug, "timescape", players)
    return Party(
        _with_days(host, _requesting(host, players[0], names[0]), every=4 * seats), screens
    )


async def bare_table(port: int, screens: int) -> Party:
    phones = [Phone(port) for _ in range(screens)]
    for phone in phones:
        await phone.watch("/live")
    return Party(_dreaming(phones[1:]), phones)


async def _seat_dreamers(host: Phone, slug: str, seats: int) -> list[Phone]:
    names = [f"Player {number}" for number in range(seats)]
    players = await seat(host, slug, names)
    for phone, name in zip(players, names, strict=True):
        await phone.send({"do": "add_dreamer", "name": name, **_SHEET})
    return players


def _dreaming(players: list[Phone]) -> Taps:
    """They dream in turn: a proposal, two votes, and a roll."""
    for turn in count():
        maker, *backers = ((turn + place) % len(players) for place in range(3))
        text = f"I have always had key number {turn}."
        dream = {"do": "dream", "attribute": "foresight", "text": text}
        yield players[maker], dream | {"who": f"Player {maker}"}
        for backer in backers:
            yield players[backer], {"do": "vote", "who": f"Player {backer}", "agree": True}
        yield players[maker], {"do": "roll", "who": f"Player {maker}", "dice": [2]}


def _requesting(host: Phone, player: Phone, who: str) -> Taps:
    """A player reports a deed, and the GM accepts it, adds an attempt and tells everybody."""
    for turn in count():
        yield player, {"do": "request_deed", "who": who, "text": f"We open door number {turn}."}
        yield host, {"do": "accept_request", "who": who}
        yield host, {"do": "attempt", "who": who}
        yield host, {"do": "reveal", "text": f"Bell number {turn} rings.", "everybody": True}


def _with_days(host: Phone, taps: Taps, *, every: int) -> Taps:
    for number, tap in enumerate(taps, 1):
        yield tap
        if number % every == 0:
            yield host, {"do": "next_day"}
