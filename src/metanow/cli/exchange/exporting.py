"""Exporting the history, a recap, a scenario or the whole campaign."""

import sys
from pathlib import Path
from typing import Any

import click

from metanow.base.errors import MetanowError
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import printable, say
from metanow.cli.progress import progress_bar
from metanow.cli.saving import save
from metanow.cli.shell import command
from metanow.store.file import SUFFIX


@command(
    "export",
    json=False,
    example="metanow export chase csv --date 1977-08-01 -o history.csv\n"
    "metanow export chase recap --from 3 --to 5 --for Wardens\n"
    "metanow export chase json -o chase.json",
)
@campaign_argument
@click.argument("format")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="[default: print it]",
)
@click.option("--force", is_flag=True, help="Write over FILE if it is there.")
@click.option("--date", metavar="DATE", help="The history as people on this date remember it.")
@click.option("--from", "first_day", type=int, metavar="DAY", help="A recap's first meta day.")
@click.option("--to", "last_day", type=int, metavar="DAY", help="A recap's last meta day.")
@click.option("--for", "who", metavar="NAME", help="A recap for this traveller, or “everybody”.")
def export_file(campaign: Path, format: str, output: Path | None, force: bool, **said: Any) -> None:
    """Write out the history, a recap, a scenario or everything.

    FORMAT is csv, timelinejs or chronos for the history, recap for Markdown, scenario for the
    set-up as it stands, or json for the whole campaign, which `metanow restore` reads.
    """
    from metanow.exchange.exporting import export_with_notes

    if output and output.suffix == SUFFIX:
        raise MetanowError("bad_path", f"Only a campaign ends in {SUFFIX}. Use `metanow backup`.")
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
