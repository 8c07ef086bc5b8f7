"""An Obsidian vault, in and out: the time must grow in step with the notes."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import metanow
from benchmarks.harness import Row, side_by_side, slower
from tests.earth import iso, to_day

FEW, MANY = 500, 5_000

_SCENARIO = {"timescape": {"past": "1700", "present": "2020-08-01"}}


def _write_vault(folder: Path, notes: int) -> None:
    """A tenth are people, and a tenth are neither. Each event has two people, and some a cause."""
    people = notes // 10
    texts = {}
    for n in range(people):
        life = f"born: {1650 + n % 40}\ndied: {1750 + n % 40}\naliases: [Sailor {n}]"
        texts[f"People/Person {n}"] = f"---\n{life}\n---\nOne of the people of the port."
        texts[f"Lore/Custom {n}"] = f"A custom of the port, which [[Person {n}]] keeps."
    for n in range(notes - 2 * people):
        cause = f'causes: ["[[Event {n - 1}]]"]\n' if n % 4 == 1 else ""
        cast = f"[[Person {n % people}]] and [[Sailor {n * 7 % people}]]"
        texts[f"Events/Event {n}"] = (
            f"---\ndate: {iso(to_day(1700) + n)}\ntags: [sea, town]\n{cause}---\n"
            f"# Event {n}\n\nWhat {cast} did, as the people of the port still tell it."
        )
    for path, text in texts.items():
        (file := folder / f"{path}.md").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")


def _import(vault: Path, notes: int) -> None:
    with TemporaryDirectory() as folder, metanow.create(f"{folder}/a.metanow", _SCENARIO) as port:
        assert port.import_events(vault)["imported"] == notes


def _export(campaign: metanow.Campaign, notes: int) -> None:
    with TemporaryDirectory() as folder:
        assert len(campaign.export_vault(folder)["written"]) > notes


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        imports, exports, campaigns = [], [], []
        for notes in (MANY, FEW):
            _write_vault(vault := Path(folder, str(notes)), notes)
            campaigns.append(campaign := metanow.create(f"{vault}.metanow", _SCENARIO))
            campaign.import_events(vault)
            imports.append(partial(_import, vault, notes))
            exports.append(partial(_export, campaign, notes))
        for verb, works in (("Importing", imports), ("Exporting", exports)):
            many, few = side_by_side(*works, rounds=3)
            yield slower(f"{verb} a vault of {MANY:,} notes", many, f"{FEW} notes", few, at_most=12)
        for campaign in campaigns:
            campaign.close()
