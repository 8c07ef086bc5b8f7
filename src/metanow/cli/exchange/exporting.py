"""Exporting the history, a recap, a scenario or the whole campaign."""

import sys
from pathlib import Path
from typing import Any

import click

from metanow.base.errors import MetanowError
from metanow.base.words import count
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import printable, say
from metanow.cli.progress import progress_bar
from metanow.cli.saving import already_there, save
from metanow.cli.shell import command
from metanow.store.file import SUFFIX


@command(
    "export",
    json=False,
    example="metanow export chase csv --date 1977-08-01 -o history.csv\n"
    "metanow export chase recap --from 3 --to 5 --for Wardens\n"
    "metanow export chase obsidian -o Vault/Chase\n"
    "metanow export chase foundry --for everybody -o journal.json\n"
    "metanow export chase json -o chase.json",
)
@campaign_argument
@click.argument("format")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="For obsidian, a folder or a .zip.  [default: print it]",
)
@click.option(
    "--force",
    is_flag=True,
    help="Write over FILE or, in a folder, over your edits to exported notes.",
)
@click.option("--date", metavar="DATE", help="The history as people on this date remember it.")
@click.option("--from", "first_day", type=int, metavar="DAY", help="A recap's first meta day.")
@click.option("--to", "last_day", type=int, metavar="DAY", help="A recap's last meta day.")
@click.option(
    "--for", "who", metavar="NAME", help="Only what this traveller, or “everybody”, knows."
)
def export_file(campaign: Path, format: str, output: Path | None, force: bool, **said: Any) -> None:
    """Write out the history, a recap, a scenario or everything.

    FORMAT is csv, timelinejs or chronos for the history, obsidian or foundry for events, people and
    handouts, recap for Markdown, scenario for the set-up as it stands, or json for the whole
    campaign, which `metanow restore` reads.
    """
    from metanow.exchange.exporting import VAULT, export_with_notes

    if output and output.suffix == SUFFIX:
        raise MetanowError("bad_path", f"Only a campaign ends in {SUFFIX}. Use `metanow backup`.")
    if format.lower() == VAULT:
        _save_vault(campaign, output, force, said)
        return
    with open_campaign(campaign) as opened, progress_bar() as progress:
        text, notes = export_with_notes(opened, format.lower(), **said, progress=progress)
    if output and str(output) != "-":
        save(output, text.encode(), force=force)
        say(f"Wrote {output}.")
    elif sys.stdout.isatty():
        click.echo(printable(text.replace("\r\n", "\n")), nl=False)
    else:
        click.echo(text.encode(), nl=False)
    for note in notes:
        click.echo(printable(note), err=True)


def _save_vault(campaign: Path, output: Path | None, force: bool, said: dict[str, Any]) -> None:
    from metanow.exchange.exporting import VAULT, check_options, export_vault

    check_options(VAULT, **said)
    if output is None or str(output) == "-":
        raise MetanowError("bad_field", "A vault is many files. Add -o FOLDER, or -o NAME.zip.")
    if output.suffix.lower() == ".zip" and output.exists() and not force:
        raise already_there(output)
    with open_campaign(campaign) as opened, progress_bar() as progress:
        saved = export_vault(opened, output, said["who"], progress, force=force)
    unchanged = saved.notes - len(saved.written)
    as_they_were = f", and left {unchanged:,} as they were" if unchanged else ""
    say(f"Wrote {count(len(saved.written), 'note')} in {output}{as_they_were}.")
    for remark in saved.remarks:
        say(remark)
    if saved.edited:
        say("Import them with --update to bring the edits in. To write over them, add --force.")
    if said["who"] is None:
        say("This is the GM’s edition, with every secret. For a party’s, add --for NAME.")
