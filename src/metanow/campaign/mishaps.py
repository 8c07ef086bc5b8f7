"""What to do, and what to tell the host, when a campaign's file is damaged or has gone."""

from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.campaign.backups import Backups
from metanow.store.file import CampaignFile

UNREADABLE = ("damaged", "not_a_campaign")
FILE_GONE = "file_gone"


def offer_backup(
    refusal: MetanowError, backups: Backups, path: Path, campaign_id: str | None
) -> MetanowError:
    """Return the refusal of an unreadable file, with the way out that there is."""
    kept = backups.latest_of(path, campaign_id)
    if kept and kept.label:
        return MetanowError(
            refusal.code,
            f"{path} is damaged. Its latest backup is {kept.label.words}, from {kept.local_time}. "
            f"Restore that on the home page, or with `metanow backups --restore {kept.name}`.",
            backup=kept.name,
        )
    if refusal.code == "damaged":
        return MetanowError(
            refusal.code,
            f"{path} is damaged, and has no automatic backup. Open a copy of your own, or salvage "
            "this one on the home page or with `metanow restore --salvage`.",
        )
    return refusal


def rescue(file: CampaignFile, backups: Backups) -> MetanowError:
    """Save the play of a file that its name no longer leads to, and return what to say of it."""
    if renamed := file.follow_renaming():
        if renamed == file.path.resolve():
            what = "The side files of {0} were deleted while it was open. Open it again."
        else:
            what = "{0} was renamed {1} while it was open. Open that, or rename it back."
        return MetanowError(FILE_GONE, what.format(file.path, renamed.name) + " Nothing is lost.")
    kept = backups.rescue(file)
    return MetanowError(
        FILE_GONE,
        f"{file.path} was deleted, moved or replaced while it was open. Metanow has rescued "
        f"{kept.label.words if kept.label else 'it'}, up to its last command. Put it back on the "
        f"home page, or with `metanow backups --restore {kept.name}`.",
        backup=kept.name,
    )
