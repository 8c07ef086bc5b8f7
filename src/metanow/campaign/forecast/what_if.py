"""A what-if: a copy of a campaign, to try something in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from metanow.base.draft import Draft
from metanow.campaign.about import ABOUT
from metanow.campaign.general import view_on
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.what_ifs import WHAT_IF, WhatIf, what_if_title
from metanow.rules.players.requests import drop_those_to_come
from metanow.store.file import SUFFIX, CampaignFile
from metanow.store.records import row_of


def make_what_if(campaign: OpenCampaign, path: Path, meta_day: int | None = None) -> None:
    """Copy the campaign, under a new id, as it is or as it was at the end of a meta day."""
    with campaign.snapshot() as snapshot:
        view_on(snapshot, meta_day)
        original = snapshot.about.title
    # It is wound back out of sight, so that it appears at `path` whole or not at all.
    with TemporaryDirectory() as folder:
        unfinished = Path(folder) / f"what-if{SUFFIX}"
        campaign.file.copy_to(unfinished, new_id=True)
        with OpenCampaign(unfinished) as copy:
            with copy.file.transaction(write=True):
                if meta_day is not None and (last := copy.file.log.last_of_day(meta_day)):
                    copy.file.log.cut_after(last.number)
                _mark(copy.file, original, wound_back=meta_day is not None)
                copy.file.set_throughout(ABOUT, "title", what_if_title(original, meta_day))
            copy.file.copy_to(path, new_id=False)


def _mark(file: CampaignFile, original: str, *, wound_back: bool) -> None:
    """This is written outside the log, so that no undo makes the copy look like the original."""
    draft = Draft(file.records)
    draft.put(WHAT_IF, WhatIf(original))
    if wound_back:
        # Requests are outside the log too, and would turn up again as their days came round.
        drop_those_to_come(draft)
    changes, _ = draft.cut()
    file.records.write(row_of(change, change.after) for change in changes)
