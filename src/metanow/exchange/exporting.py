"""Everything that a campaign can be written out as."""

from typing import Any

from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import Progress, unwatched
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of
from metanow.exchange.formats.chronos import write_chronos
from metanow.exchange.formats.delimited import write_csv
from metanow.exchange.formats.fields import Exported
from metanow.exchange.formats.timelinejs import write_timelinejs
from metanow.exchange.history import history_on
from metanow.exchange.recap import write_recap
from metanow.exchange.scenario import write_scenario
from metanow.exchange.whole import write_whole

ENDINGS = {
    "csv": "history.csv",
    "timelinejs": "timeline.json",
    "chronos": "chronos.md",
    "recap": "recap.md",
    "scenario": "scenario.toml",
    "json": "campaign.json",
}
"""Each format, and how the name of a file in it ends."""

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
    """Return a file. `date` is for a history, and the rest are for a recap."""
    if format not in ENDINGS:
        raise MetanowError(
            "unknown_format", f"There is no format {quote(format)}. {suggest(format, ENDINGS)}"
        )
    # Passing over `who` in silence would hand a player the GM's secrets.
    if format != "recap" and (first_day, last_day, who) != (None, None, None):
        raise MetanowError("bad_field", "Only a recap is for one seat or for chosen meta days.")
    if format not in _OF_HISTORY and date is not None:
        raise MetanowError("bad_field", "Only the history is exported as it stands on a date.")
    if format == "json":
        return Exported(write_whole(campaign, progress))
    with campaign.snapshot() as snapshot:
        if format == "scenario":
            return write_scenario(snapshot.view)
        if format == "recap":
            return Exported(write_recap(snapshot, first_day, last_day, who))
        return _write_history(snapshot, format, date)


def _write_history(snapshot: Snapshot, format: str, date: str | None) -> Exported:
    about, view = snapshot.about, snapshot.view
    if about.game not in WITH_TIMESCAPE:
        raise MetanowError("wrong_game", "Dream keeps no history of events. Export its recap.")
    events = history_on(view, None if date is None else read_place(view, str(date)))
    if format == "csv":
        return Exported(write_csv(events, calendar_of(view)))
    write = write_chronos if format == "chronos" else write_timelinejs
    return write(about.title, events, calendar_of(view))
