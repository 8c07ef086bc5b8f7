"""Backups and the bin."""

from pathlib import Path

import click

from metanow.campaign.backups import Backups
from metanow.campaign.command import Reply
from metanow.campaign.kept import Kept
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import confirm, print_json, say, table, wants_json
from metanow.cli.progress import progress_bar
from metanow.cli.shell import command, data_folder
from metanow.store.faults import not_a_campaign
from metanow.store.file import SUFFIX


@command(
    "backups",
    example="metanow backups\nmetanow backups --restore chase.2031-05-02T193000.backup",
)
@click.option("--restore", metavar="NAME", help="Bring this one back, as a campaign of its own.")
def backups(restore: str | None) -> None:
    """List the automatic backups and the bin, or restore from them.

    Restoring replaces nothing. If the campaign is still there, you then have both.
    """
    keeper = Backups(data_folder())
    if restore is not None:
        path = keeper.restore(keeper.find(restore))
        confirm(f"Restored as {path.stem}.", path)
    elif wants_json():
        print_json({"ok": True, "backups": [_described(kept) for kept in keeper.kept()]})
    elif kept := keeper.kept():
        rows = ((it.title, it.label and it.label.meta_day, it.local_time, it.name) for it in kept)
        table(("Campaign", "Meta day", "Your time", "Name"), rows)
        say("Bring one back with: metanow backups --restore NAME")
    else:
        say("There are no backups yet. They are made as you play.")


def _described(kept: Kept) -> Reply:
    label = kept.label
    return {
        "name": kept.name,
        "campaign": kept.campaign,
        "time": kept.time.isoformat(),
        "why": kept.why,
        "id": label and label.id,
        "title": label and label.title,
        "meta_day": label and label.meta_day,
    }


@command("delete", example="metanow delete chase")
@campaign_argument
def delete(campaign: Path) -> None:
    """Move a campaign to the bin, from which it can be restored."""
    if campaign.suffix != SUFFIX or not campaign.is_file():
        raise not_a_campaign(campaign)
    Backups(data_folder()).bin(campaign)
    confirm(f"Moved {campaign} to the bin. `metanow backups` brings it back.", campaign)


@command("check", example="metanow check chase")
@campaign_argument
def check(campaign: Path) -> None:
    """Read all of a campaign's file, and say whether any of it is damaged.

    It changes nothing. If it finds damage, it names the backup to restore.
    """
    from metanow.exchange.whole import check_whole, found_sound

    with open_campaign(campaign, upgrade=False) as opened, progress_bar() as progress:
        counts = check_whole(opened, progress)
    if wants_json():
        print_json({"ok": True, **counts})
    else:
        say(found_sound(counts))


COMMANDS = [backups, check, delete]
