"""Everything that a campaign can be written out as."""

from pathlib import Path
from typing import Any

from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.base.whole_files import write_file
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import Progress, unwatched
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of
from metanow.exchange.editions.choosing import edition_for
from metanow.exchange.formats.chronos import write_chronos
from metanow.exchange.formats.delimited import write_csv
from metanow.exchange.formats.fields import Exported
from metanow.exchange.formats.foundry import write_foundry
from metanow.exchange.formats.timelinejs import write_timelinejs
from metanow.exchange.history import history_on
from metanow.exchange.obsidian.saving import Saved, save_in_folder, zipped_vault
from metanow.exchange.recap import write_recap
from metanow.exchange.scenario import write_scenario
from metanow.exchange.whole import write_whole
from metanow.rules.players.reveals import EVERYBODY

ENDINGS = {
    "csv": "history.csv",
    "timelinejs": "timeline.json",
    "chronos": "chronos.md",
    "obsidian": "obsidian.zip",
    "foundry": "foundry.json",
    "recap": "recap.md",
    "scenario": "scenario.toml",
    "json": "campaign.json",
}
"""Each format, and how the name of a file in it ends."""

VAULT = "obsidian"
_OF_HISTORY = ("csv", "timelinejs", "chronos")


def export(campaign: OpenCampaign, format: str, **options: Any) -> str:
    """Return the text of a file, with the options of `export_with_notes`."""
    return export_with_notes(campaign, format, **options).text


def export_with_notes(
    campaign: OpenCampaign,
    format: str,
    *,
    date: str | None = None,
    first_day: int | None = None,
    last_day: int | None = None,
    who: str | None = None,
    progress: Progress = unwatched,
) -> Exported:
    """Return a file of text. `date` is for a history, and `who` for a recap or for Foundry."""
    check_options(format, date=date, first_day=first_day, last_day=last_day, who=who)
    if format == VAULT:
        raise MetanowError("bad_field", "A vault is many files. Save it with `export_vault`.")
    if format == "json":
        return Exported(write_whole(campaign, progress))
    with campaign.snapshot() as snapshot:
        if format == "scenario":
            return write_scenario(snapshot.view)
        if format == "recap":
            return Exported(write_recap(snapshot, first_day, last_day, who))
        if format == "foundry":
            return _write_for_foundry(snapshot, who, progress)
        return _write_history(snapshot, format, date)


def check_options(
    format: str,
    *,
    date: str | None = None,
    first_day: int | None = None,
    last_day: int | None = None,
    who: str | None = None,
) -> None:
    if format not in ENDINGS:
        raise MetanowError(
            "unknown_format", f"There is no format {quote(format)}. {suggest(format, ENDINGS)}"
        )
    # Passing over `who` in silence would hand a player the GM's secrets.
    if format not in ("recap", VAULT, "foundry") and who is not None:
        raise MetanowError("bad_field", "Only a recap, obsidian and foundry can be for one party.")
    if format != "recap" and (first_day, last_day) != (None, None):
        raise MetanowError("bad_field", "Only a recap is for chosen meta days.")
    if format not in _OF_HISTORY and date is not None:
        raise MetanowError("bad_field", "Only csv, timelinejs and chronos can be as on a date.")


def vault_as_zip(campaign: OpenCampaign, who: str | None, progress: Progress) -> bytes:
    with campaign.snapshot() as snapshot:
        edition = edition_for(snapshot, who, progress)
    return zipped_vault(edition, progress)[0]


def export_vault(
    campaign: OpenCampaign,
    path: Path,
    who: str | None,
    progress: Progress = unwatched,
    *,
    force: bool = False,
) -> Saved:
    """Save the notes in a folder or, if that is how `path` ends, in a zip."""
    with campaign.snapshot() as snapshot:
        edition = edition_for(snapshot, who, progress)
    if path.suffix.lower() != ".zip":
        return save_in_folder(edition, path, progress, force=force)
    content, saved = zipped_vault(edition, progress)
    write_file(path, content, replace=force)
    return saved


def _write_for_foundry(snapshot: Snapshot, who: str | None, progress: Progress) -> Exported:
    edition = edition_for(snapshot, who, progress)
    if who is not None:
        return write_foundry(edition, None)
    known_to_all = edition_for(snapshot, EVERYBODY, progress) if snapshot.about.gm else None
    return write_foundry(known_to_all, edition)


def _write_history(snapshot: Snapshot, format: str, date: str | None) -> Exported:
    about, view = snapshot.about, snapshot.view
    if about.game not in WITH_TIMESCAPE:
        raise MetanowError("wrong_game", "Dream keeps no history of events. Export its recap.")
    events = history_on(view, None if date is None else read_place(view, str(date)))
    if format == "csv":
        return Exported(write_csv(events, calendar_of(view)))
    write = write_chronos if format == "chronos" else write_timelinejs
    return write(about.title, events, calendar_of(view))
