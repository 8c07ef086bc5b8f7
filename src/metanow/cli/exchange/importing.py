"""Importing events. The readers of files are loaded only when it runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.words import count, listed, sentence
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import print_json, say, table, wants_json
from metanow.cli.playing import roll_backups
from metanow.cli.progress import progress_bar
from metanow.cli.shell import command

if TYPE_CHECKING:
    from metanow.exchange.preview import ImportPreview

_WAYS_OUT = {
    "which_date": "Use --date COLUMN.",
    "ambiguous_date": "Use --day-first or --month-first.",
    "bad_rows": "Mend them, or add --skip-bad to import the rest.",
}


@command(
    "import",
    example="metanow import chase timeline.xlsx --dry-run\n"
    "metanow import chase emperors.csv --date reign.start --column text=notes\n"
    "metanow import chase dates.txt --day-first --skip-bad\n"
    "metanow import chase timeline.xlsx --update\n"
    "metanow import chase Vault",
)
@campaign_argument
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and change nothing.")
@click.option(
    "--date",
    metavar="COLUMN",
    help="The column of dates, by its header or number. In a vault, the property of dates.",
)
@click.option("--title", metavar="COLUMN", help="The column of titles.")
@click.option(
    "--column",
    multiple=True,
    metavar="PART=COLUMN",
    help="The column for year, month, day, time, end, text, causes, key, tags, place, notes or id. "
    "The column “none” leaves that part out.",
)
@click.option("--day-first", "order", flag_value="day_first", help="3/4/1977 is 3 April.")
@click.option("--month-first", "order", flag_value="month_first", help="3/4/1977 is 4 March.")
@click.option(
    "--ranges/--months", default=None, help="Read 1910-11 as two years, or as November 1910."
)
@click.option(
    "--century",
    type=int,
    metavar="YEAR",
    help="Put two-digit years in the hundred years from YEAR, such as 1900. 0: as written.",
)
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
@click.option("--skip-bad", is_flag=True, help="Leave out the rows that cannot be read.")
@click.option("--widen", is_flag=True, help="Widen the timescape back to the earliest event.")
@click.option("--update", is_flag=True, help="Correct the events whose rows have changed.")
@click.option("--overwrite", is_flag=True, help="Update even what was changed or removed in play.")
def import_file(
    campaign: Path, file: Path, dry_run: bool, column: tuple[str, ...], **said: Any
) -> None:
    """Bring in events from a spreadsheet, a timeline, a list or an Obsidian vault.

    FILE may be CSV, TSV, xlsx, ods, JSON, TimelineJS, Chronos or one "date, title" on each line;
    give - to read what is piped in. It may also be a vault's folder, a zip of one, or one note. An
    import is one step to undo, and makes no duplicates. A file that comes again is read as it was
    before, and its changed rows are listed.
    """
    from metanow.exchange.choices import Choices
    from metanow.exchange.importing import carry_out, preview
    from metanow.exchange.obsidian.files import read_file_or_folder

    columns = {part: name for part in ("date", "title") if (name := said.pop(part))}
    choices = Choices(columns | dict(map(_part_and_column, column)), **said)
    piped = str(file) == "-"
    content = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if piped else read_file_or_folder(file)
    name = "" if piped else file.name or file.resolve().name
    with open_campaign(campaign) as opened:
        with progress_bar() as progress:
            shown = preview(opened, content, choices, progress, name)
        if not wants_json():
            _print_preview(shown, with_events=dry_run)
        with _pointing_at_options(), progress_bar() as progress:
            shown.check()
            done = {"imported": 0, "updated": 0}
            if not dry_run:
                roll_backups(opened)
                done = carry_out(opened, shown, name or "a list", progress)
    if wants_json():
        print_json({"ok": True, **shown.reply(), **done})
    else:
        _print_outcome(shown, done=not dry_run)


def _part_and_column(typed: str) -> tuple[str, str]:
    part, equals, name = typed.partition("=")
    if not equals:
        raise click.UsageError(f"Write --column like text=Summary, not {quote(typed)}.")
    return part.strip().lower().replace("-", "_"), name


@contextmanager
def _pointing_at_options() -> Iterator[None]:
    try:
        yield
    except MetanowError as refusal:
        if refusal.code not in _WAYS_OUT:
            raise
        message = f"{refusal.message}\n{_WAYS_OUT[refusal.code]}"
        raise MetanowError(refusal.code, message, **refusal.details) from None


def _print_preview(shown: "ImportPreview", *, with_events: bool) -> None:
    if not (shown.sheet.rows or shown.sheet.paths):
        return
    say(f"Read as {shown.sheet.format}: {shown.read}.")
    if shown.sheet.has_columns:
        pairs = (f"{part.replace('_', ' ')}: {quote(name)}" for part, name in shown.chosen.items())
        say(f"Columns: {', '.join(pairs)}.")
    if with_events and shown.first_events:
        line = shown.sheet.where if shown.sheet.paths else str
        rows = (
            (line(it.line), shown.in_words(it.date), it.end and shown.in_words(it.end), it.title)
            for it in shown.first_events
        )
        table((sentence(shown.sheet.unit), "Date", "End", "Title"), rows)
    for note in shown.notes:
        say(note, indent=2)
    if shown.changes:
        say(f"These {shown.sheet.noun}s differ from the campaign:")
        for change in shown.changes:
            say(change, indent=2)
    for offer in _offers(shown):
        say(offer)


def _offers(shown: "ImportPreview") -> Iterator[str]:
    doubts, choices = shown.harvest.doubts, shown.choices
    if (both := doubts.range_or_month) and choices.ranges is None:
        yield f"For {both.as_range} add --ranges, and for {both.as_month} add --months."
    if shown.centuries and choices.century is None:
        yield "To read two-digit years as 19xx, add --century 1900."
    if len(properties := shown.sheet.date_properties) > 1 and "date" not in choices.columns:
        yield f"Notes are dated by {listed(properties)}. To go by one, add --date {properties[0]}."
    if shown.correctable and not shown.incoming.update:
        yield f"To correct {shown.correctable} as the file says, add --update."
    if shown.contested and not choices.overwrite:
        yield "What was changed in play stays. To take the file’s version, add --overwrite."


def _print_outcome(shown: "ImportPreview", *, done: bool) -> None:
    if shown.bad:
        say(f"Skipped {count(len(shown.bad), shown.sheet.noun)} that cannot be read:")
        for fault in shown.faults:
            say(fault, indent=2)
    if done:
        say(f"{shown.outcome(done=True)}. `metanow undo` takes that back.", bold=True)
    else:
        say(f"Would {shown.outcome(done=False).lower()}. Nothing was changed.")
    if shown.wider_past is None:
        return
    start = shown.in_words(shown.wider_past)
    if shown.choices.widen:
        say(f"The timescape {'now begins' if done else 'would begin'} on {start}.")
        return
    how = f'run: metanow cell add CAMPAIGN "{start}"' if done else "add --widen."
    say(f"Before the timescape begins, and kept as backdrop: {count(shown.backdrop, 'event')}.")
    say(f"To widen the timescape back to {start}, {how}")
