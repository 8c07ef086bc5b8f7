"""Finding and opening the campaign that a command line names."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from metanow.base.errors import MetanowError
from metanow.base.names import fold, matching, quote, suggest
from metanow.base.words import listed
from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.cli.shell import data_folder
from metanow.dates import Calendar, calendar_of
from metanow.store.file import SUFFIX


def open_campaign(path: Path, *, upgrade: bool = True) -> OpenCampaign:
    """Open it with the chosen data folder, where a backup goes if its format is upgraded."""
    return OpenCampaign(path, folder=data_folder(), upgrade=upgrade)


def find_campaign(typed: str, folder: DataFolder) -> Path:
    """Take it as a path, or else as the name or the title of a campaign in the data folder."""
    here = Path(os.path.expanduser(typed))
    paths = folder.campaign_paths()
    wanted = fold(typed).removesuffix(SUFFIX)
    if typed.endswith(SUFFIX) and os.path.exists(here):
        return here
    if named := next((path for path in paths if fold(path.stem) == wanted), None):
        return named
    titles = dict(_titles(paths))
    titled = matching(typed, titles, titles.__getitem__)
    if len(titled) > 1:
        names = listed((path.stem for path in titled), "or")
        raise MetanowError(
            "ambiguous_campaign", f"Several campaigns are called {quote(typed)}. Say {names}."
        )
    if titled:
        return titled[0]
    if os.path.isfile(beside := Path(f"{here}{SUFFIX}")):
        return beside
    if os.path.exists(here) or len(here.parts) > 1:
        return here
    hint = suggest(typed, (path.stem for path in paths))
    raise MetanowError(
        "no_such_campaign",
        f"There is no campaign {quote(typed)} here or in {folder.campaigns}. "
        f"{hint if paths else 'Make one with `metanow new`.'}",
    )


def _titles(paths: list[Path]) -> Iterator[tuple[Path, str]]:
    """Yield each campaign's title. A file that cannot be read has none."""
    for path in paths:
        try:
            with open_campaign(path, upgrade=False) as campaign, campaign.snapshot() as snapshot:
                title = snapshot.about.title
        except MetanowError:
            continue
        yield path, title


def found(_ctx: click.Context, _param: click.Parameter, typed: str | None) -> Path | None:
    return None if typed is None else find_campaign(typed, data_folder())


campaign_argument = click.argument("campaign", callback=found)
"""Hands the command a `campaign: Path`."""


def calendar_in(campaign: OpenCampaign) -> Calendar:
    with campaign.snapshot() as snapshot:
        return calendar_of(snapshot.view)
