"""Pictures of the timescape, as files."""

from pathlib import Path
from typing import Any

import click

from metanow.base.errors import MetanowError
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import confirm
from metanow.cli.playing import given
from metanow.cli.saving import save
from metanow.cli.shell import command


@command(
    "draw",
    example="metanow draw chase\n"
    "metanow draw chase war.svg --from 1935 --to 1950 --day 6 --theme dark\n"
    "metanow draw chase lives.svg --seen-from Wardens\n"
    "metanow draw chase --sheet",
)
@campaign_argument
@click.argument("file", required=False)
@click.option("--sheet", is_flag=True, help="Make the GM's sheet: a web page to print.")
@click.option("--from", "first", metavar="DATE", help="Start here, not at the past boundary.")
@click.option("--to", "last", metavar="DATE", help="End here, not at the present.")
@click.option(
    "--day",
    "meta_day",
    type=click.IntRange(0, 10**9),
    metavar="N",
    help="Draw an earlier meta day.",
)
@click.option("--spacing", type=click.Choice(["true", "even"]), help="True scale, or even spacing.")
@click.option("--theme", type=click.Choice(["light", "dark"]), help="Light unless given.")
@click.option("--width", type=int, metavar="PIXELS", help="The width of the drawing.")
@click.option("--height", type=int, metavar="PIXELS", help="Taller shows more earlier days.")
@click.option(
    "--lifeline",
    "lifelines",
    multiple=True,
    metavar="NAME",
    help="Draw this person or place, in place of the likeliest few. Repeat it for more.",
)
@click.option("--no-lifelines", is_flag=True, help="Leave the lifelines out.")
@click.option(
    "--seen-from",
    metavar="WHERE",
    help='Draw the lifelines as a traveller, "present" or a date has them.',
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def draw(campaign: Path, file: str | None, force: bool, no_lifelines: bool, **options: Any) -> None:
    """Draw the timescape as an SVG file, or make the GM's sheet.

    FILE is named after the campaign unless given, and - is the standard output. Both show secrets.
    """
    from metanow.screens.picture.files import saved_picture

    options["lifelines"] = () if no_lifelines else options["lifelines"] or None
    with open_campaign(campaign) as opened, opened.snapshot() as snapshot:
        content = saved_picture(snapshot, **given(options)).encode()
    if file == "-":
        click.echo(content, nl=False)
        return
    suffix = ".html" if options["sheet"] else ".svg"
    path = Path(file or campaign.stem + suffix)
    if path.suffix.lower() != suffix:
        raise MetanowError("bad_path", f"{path} must end in {suffix}. Pick another name.")
    save(path, content, force=force)
    confirm(f"Saved {path}. Open it in a browser to see or print it.", path)


COMMANDS: list[click.Command] = [draw]
