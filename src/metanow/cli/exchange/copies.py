"""Copying a whole campaign to a file, and making a campaign from such a copy."""

import sys
from datetime import date
from pathlib import Path

import click

from metanow.campaign.kept import Kept
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import confirm
from metanow.cli.shell import command, data_folder
from metanow.store.file import SUFFIX

_PATH = click.Path(path_type=Path)


@command("backup", example="metanow backup chase\nmetanow backup chase before-the-finale.metanow")
@campaign_argument
@click.argument("file", type=_PATH, required=False)
def backup(campaign: Path, file: Path | None) -> None:
    """Copy a campaign safely, even while it is being played.

    FILE ends in .metanow, and is never overwritten. Given a folder or nothing, Metanow names the
    copy after the campaign and today's date.
    """
    from metanow.exchange.whole import back_up

    if file is None or file.is_dir():
        stem = f"{campaign.stem}-{date.today()}"
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in range(1, sys.maxsize))
        file = next(path for name in names if not (path := (file or Path()) / name).exists())
    with open_campaign(campaign) as opened:
        back_up(opened, file)
    confirm(f"Backed up to {file}.", file)


@command("restore", example="metanow restore chase.json\nmetanow restore old.metanow new.metanow")
@click.argument("file", type=_PATH)
@click.argument("path", type=_PATH, required=False)
@click.option("--salvage", is_flag=True, help="Take a damaged FILE as it now reads, if it does.")
def restore_file(file: Path, path: Path | None, salvage: bool) -> None:
    """Make a campaign from a backup, or from exported JSON.

    It goes to PATH, which ends in .metanow, or else to your data folder. Nothing is overwritten.
    """
    from metanow.exchange.whole import restore

    path = path or data_folder().unused_path(
        kept.campaign if (kept := Kept.at(file)) else file.stem
    )
    restore(file, path, salvage=salvage)
    confirm(f"Restored to {path}.", path)
