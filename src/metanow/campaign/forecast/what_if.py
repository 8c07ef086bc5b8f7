"""A what-if: a copy of a campaign, to try something in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.campaign.about import ABOUT
from metanow.campaign.general import view_on
from metanow.campaign.opened import OpenCampaign
from metanow.rules.players.requests import drop_those_to_come
from metanow.store.file import SUFFIX, CampaignFile
from metanow.store.records import row_of


def what_if_title(title: str, meta_day: int | None) -> str:
    ending = " (what if)" if meta_day is None else f" (what if, day {meta_day})"
    return title[: limits.NAME_LENGTH - len(ending)] + ending


def make_what_if(campaign: OpenCampaign, path: Path, meta_day: int | None = None) -> None:
    """Copy the campaign, under a new id, as it is or as it was at the end of a meta day."""
    with campaign.snapshot() as snapshot:
        view_on(snapshot, meta_day)
        title = what_if_title(snapshot.about.title, meta_day)
    # It is wound back out of sight, so that it appears at `path` whole or not at all.
    with TemporaryDirectory() as folder:
        unfinished = Path(folder) / f"what-if{SUFFIX}"
        campaign.file.copy_to(unfinished, new_id=True)
        with OpenCampaign(unfinished) as copy:
            with copy.file.transaction(write=True):
                if meta_day is not None and (last := copy.file.log.last_of_day(meta_day)):
                    _wind_back(copy.file, last.number)
                copy.file.set_throughout(ABOUT, "title", title)
            copy.file.copy_to(path, new_id=False)


def _wind_back(file: CampaignFile, entry: int) -> None:
    file.log.cut_after(entry)
    # Requests are outside the log, and would turn up again as their days came round.
    draft = Draft(file.records)
    drop_those_to_come(draft)
    changes, _ = draft.cut()
    file.records.write(row_of(change, change.after) for change in changes)
