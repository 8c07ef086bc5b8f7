"""Freeze today's format for a release: `python -m scripts.freeze_campaigns`.

It stores the shape of everything, and campaigns of each game. It replaces nothing that is frozen.
"""

import json
import random
import sqlite3
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

import metanow
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dice import RandomDice
from metanow.store.schema import FORMAT, current_layout
from scripts.stored_shape import stored_shapes
from tests import midplay, rareplay
from tests.support import Table

FROZEN = Path(__file__).parents[1] / "tests" / "compatibility"
GAMES = {game: midplay.GAMES[game] for game in ("waves", "dream", "joined")} | rareplay.GAMES


def released() -> dict[int, dict[str, Any]]:
    """Return each frozen format's `release`, the `layout` of its tables, and its `shapes`."""
    return {
        int(path.parent.name.removeprefix("format-")): json.loads(path.read_text("utf-8"))
        for path in FROZEN.glob("format-*/shape.json")
    }


def held_by(paths: Iterable[Path]) -> set[str]:
    """Return the names of the shapes of which these campaigns store at least one."""
    names = """
        SELECT 'record ' || kind FROM records UNION SELECT 'record ' || kind FROM changes
        UNION SELECT 'happening ' || json_extract(value, '$.what') FROM log, json_each(happened)
        UNION SELECT 'die' FROM log, json_each(dice)
    """
    held: set[str] = set()
    for path in paths:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
            held |= {name for (name,) in file.execute(names)}
    return held


def portrait(table: Table) -> dict[str, Any]:
    """Return what a campaign holds, as its users can ask for it."""
    state = table.ask("state")
    del state["revision"]
    held = {"state": state}
    if timescape := state.get("timescape"):
        held["events"] = table.ask("events")
        held["worlds"] = [table.ask("world", date=wave["date"]) for wave in timescape["waves"]]
        held["journals"] = [table.ask("journal", who=it["name"]) for it in timescape["travellers"]]
    return dict(json.loads(json.dumps(held)))


def freeze(game: str, folder: Path) -> None:
    scenario, play = GAMES[game]
    path, dice = folder / f"{game}.metanow", RandomDice(random.Random(1))
    create_campaign(path, scenario, dice)
    with OpenCampaign(path, dice) as campaign:
        table = Table(campaign)
        start = portrait(table)["state"]
        play(table)
        log = table.ask("log", limit=1000, undone=True)["entries"]
        expected = {"start": start, "now": portrait(table), "log": log}
    path.with_suffix(".json").write_text(json.dumps(expected, ensure_ascii=False) + "\n", "utf-8")


def main() -> None:
    if (folder := FROZEN / f"format-{FORMAT}").exists():
        sys.exit(f"Format {FORMAT} is frozen already. Raise FORMAT to store anything new.")
    for game in GAMES:
        freeze(game, folder)
    shapes = stored_shapes()
    shape = {"release": metanow.__version__, "layout": sorted(current_layout()), "shapes": shapes}
    (folder / "shape.json").write_text(json.dumps(shape) + "\n", "utf-8")
    if unheld := sorted(shapes.keys() - held_by(folder.glob("*.metanow"))):
        print(f"No frozen campaign holds these. Add them to tests/rareplay.py: {', '.join(unheld)}")


if __name__ == "__main__":
    main()
