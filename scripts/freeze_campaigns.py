"""Freeze today's format for a release: `python -m scripts.freeze_campaigns`.

It stores the shape of everything, and campaigns of each game. It replaces nothing that is frozen,
and writes nothing unless the campaigns use every kind of record, every happening and every field.
"""

import json
import random
import shutil
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import metanow
from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dice import RandomDice
from metanow.store.schema import FORMAT, current_layout
from scripts.stored_shape import Shape, fields_in_use, fields_of, stored_shapes
from tests import midplay, rareplay
from tests.support import Table

FROZEN = Path(__file__).parents[1] / "tests" / "compatibility"
GAMES = {game: midplay.GAMES[game] for game in ("waves", "dream", "joined")} | rareplay.GAMES
_NEVER_STORED = (
    "record watched",  # It lasts only while a command runs.
    "record retold_listed.whole",  # It is always true.
    "record prompt_table.about",  # Only the built-in tables have one.
)


def released() -> dict[int, dict[str, Any]]:
    """Return each frozen format's `release`, the `layout` of its tables, and its `shapes`."""
    return {
        int(path.parent.name.removeprefix("format-")): json.loads(path.read_text("utf-8"))
        for path in FROZEN.glob("format-*/shape.json")
    }


def _stored_in(paths: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Yield all that these campaigns store: the name of its shape, and its JSON."""
    everything = """
        SELECT 'record ' || kind, body FROM records
        UNION SELECT 'record ' || kind, coalesce(before_body, after_body) FROM changes
        UNION SELECT 'record ' || kind, coalesce(after_body, before_body) FROM changes
        UNION SELECT 'happening ' || json_extract(value, '$.what'), value
            FROM log, json_each(happened)
        UNION SELECT 'die', value FROM log, json_each(dice)
    """
    for path in paths:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as file:
            yield from file.execute(everything)


def held_by(paths: Iterable[Path]) -> set[str]:
    """Return the names of the shapes of which these campaigns store at least one."""
    return {name for name, _ in _stored_in(paths)}


def missing_from(paths: Iterable[Path], shapes: dict[str, Shape]) -> list[str]:
    """Return each shape that these campaigns never store, and each field that they never use."""
    unused = {field: place for it in shapes for field, place in fields_of(shapes[it], it)}
    unheld = set(shapes)
    for name, body in _stored_in(paths):
        unheld.discard(name)
        for field in fields_in_use(shapes[name], json.loads(body)):
            unused.pop(field, None)
    return sorted(it for it in [*unheld, *unused.values()] if not it.startswith(_NEVER_STORED))


def portrait(table: Table) -> dict[str, Any]:
    """Return what a campaign holds, as its users can ask for it."""
    state = table.ask("state")
    del state["revision"]
    held = {"state": state} | {it: table.ask(it) for it in ("calendar", "evenings")}
    if "dream" in state:
        held["arc"] = table.ask("arc")
    if timescape := state.get("timescape"):
        held |= {it: table.ask(it) for it in ("events", "entities", "drafts", "handouts")}
        held["worlds"] = [table.ask("world", date=wave["date"]) for wave in timescape["waves"]]
        held["journals"] = [table.ask("journal", who=it["name"]) for it in timescape["travellers"]]
    return dict(json.loads(json.dumps(held)))


def freeze(game: str, folder: Path) -> None:
    scenario, play = GAMES[game]
    path, dice = folder / f"{game}.metanow", RandomDice(random.Random(1))
    create_campaign(path, scenario, dice)
    if game in rareplay.WHAT_IFS:
        with OpenCampaign(original := path.rename(folder / "original.metanow")) as campaign:
            make_what_if(campaign, path)
        original.unlink()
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
    if metanow.__version__ in [it["release"] for it in released().values()]:
        sys.exit(f"{metanow.__version__} is released already. Raise __version__ first.")
    shapes = stored_shapes()
    shape = {"release": metanow.__version__, "layout": sorted(current_layout()), "shapes": shapes}
    with TemporaryDirectory() as unfinished:
        made = Path(unfinished) / folder.name
        for game in GAMES:
            freeze(game, made)
        if missing := missing_from(made.glob("*.metanow"), shapes):
            sys.exit("\n  ".join(["Nothing is frozen. Play these in tests/rareplay.py:", *missing]))
        (made / "shape.json").write_text(json.dumps(shape) + "\n", "utf-8")
        shutil.copytree(made, folder)
    print(f"Froze format {FORMAT} in {folder}.")


if __name__ == "__main__":
    main()
