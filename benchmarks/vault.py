"""An Obsidian vault, in and out: the time must grow in step with the notes."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from benchmarks.harness import Row, side_by_side, slower
from metanow.campaign.scenario import create_campaign
from metanow.cli.main import main
from tests.earth import iso, to_day

FEW, MANY = 500, 5_000

_REPEATS = MANY // FEW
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


def _run(*line: object) -> str:
    return CliRunner().invoke(main, [str(word) for word in line]).output


def _import(vault: Path, notes: int, campaign: Path | None = None) -> None:
    with TemporaryDirectory() as folder:
        create_campaign(path := campaign or Path(folder, "port.metanow"), _SCENARIO)
        assert f"Imported {notes:,} events" in _run("import", path, vault)


def _export(campaign: Path, notes: int) -> None:
    with TemporaryDirectory() as folder:
        # It has a note for each person too, and an index.
        written = f"Wrote {notes + notes // 10 + 1:,} notes"
        assert written in _run("export", campaign, "obsidian", "-o", folder)


def _repeat(work: Callable[[], None]) -> None:
    """Make both sides last as long. The best of short runs would be one in a lucky moment."""
    for _ in range(_REPEATS):
        work()


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        imports, exports = [], []
        for notes in (MANY, FEW):
            vault, campaign = Path(folder, str(notes)), Path(folder, f"{notes}.metanow")
            _write_vault(vault, notes)
            _import(vault, notes, campaign)
            imports.append(partial(_import, vault, notes))
            exports.append(partial(_export, campaign, notes))
        for verb, (large, small) in (("Importing", imports), ("Exporting", exports)):
            many, repeated = side_by_side(large, partial(_repeat, small), rounds=3)
            few = repeated / _REPEATS
            yield slower(f"{verb} a vault of {MANY:,} notes", many, f"{FEW} notes", few, at_most=12)
