"""The examples in the manual and in the help are true, and the links lead somewhere.

In a `console` block each `$` line is run, with any `>` lines as its input, and must print the other
lines, if any; `…` is anything. A `python` block is run. A `toml` block that opens with a file's
name as a comment is saved under that name.
"""

import re
import shlex
from collections import Counter
from pathlib import Path

import click
import pytest

from metanow import MetanowError
from metanow.base import limits
from metanow.cli.main import commands_by_topic, main
from metanow.dates import GREGORIAN, read_range, spoken_reading
from scripts.write_references import DOCS, pages, subcommands
from tests.dates.calendars import VALE
from tests.earth import read_date, spoken
from tests.terminal import run

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.rglob("*.md"))]


def page(name):
    return (DOCS / "playing" / f"{name}.md").read_text(encoding="utf-8")


def run_console(block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        line, *rest = example.splitlines()
        typed = "".join(f"{it[2:]}\n" for it in rest if it.startswith("> "))
        shown = "\n".join(it.removeprefix("< ") for it in rest if not it.startswith("> "))
        result = run(line.removeprefix("metanow"), typed)
        pattern = ".*".join(map(re.escape, (shown or "…").split("…")))
        assert re.fullmatch(pattern, result.output.rstrip(), re.DOTALL), (line, result.output)
        assert (result.exit_code != 0) == ("Error: " in shown), (line, result.output)


def examples_in(path):
    text = path.read_text(encoding="utf-8")
    return re.findall(r"^```(console|python|toml)\n(.*?)^```", text, re.M | re.S)


@pytest.mark.parametrize("path", [*filter(examples_in, PAGES)], ids=lambda path: path.stem)
def test_a_pages_examples_run(path):
    names = {}
    for language, block in examples_in(path):
        if language == "console":
            run_console(block)
        elif language == "python":
            exec(block, names)
        elif saved_as := re.match(r"# (\S+\.toml)\n", block):
            Path(saved_as[1]).write_text(block, encoding="utf-8")


def prose_of(path):
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors_in(path):
    """Return the names that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, path):
    name, _, anchor = link.partition("#")
    target = path.parent / name if name else path
    return target.exists() and (not anchor or anchor in anchors_in(target))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_a_pages_links_lead_somewhere(path):
    links = re.findall(r"""(?:\]\(|src=")(?!https?:)([^)"]+)""", prose_of(path))
    assert [link for link in links if not resolves(link, path)] == []


def typed_dates(section):
    """Return each date in a section's tables, followed by the other cells of its row."""
    rows = re.findall(r"^\| (`.*`) \| (.*) \|$", section, re.MULTILINE)
    assert rows
    return [(it, *rest.split(" | ")) for forms, rest in rows for it in re.findall("`(.*?)`", forms)]


def test_dates_are_read_and_refused_as_their_page_says():
    read, refused, own = re.split("## What is refused|## In a calendar of your own", page("dates"))
    for section, calendar in ((read, GREGORIAN), (own, VALE)):
        for typed, said, *first_day in typed_dates(section):
            reading = read_range(typed, calendar)
            assert spoken_reading(reading, calendar) == said
            assert first_day in ([], [spoken(reading.start.day)])
    for typed, said in typed_dates(refused):
        with pytest.raises(MetanowError, match=said):
            read_date(typed)


def test_every_limit_is_on_its_page():
    stated = re.findall(r"\| ([\d,]+) \|$", page("limits"), re.MULTILINE)
    kept = [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
    assert not Counter(kept) - Counter(stated)


def test_the_references_are_up_to_date():
    stale = [
        path.name for path, text in pages().items() if path.read_text(encoding="utf-8") != text
    ]
    assert stale == [], "Run scripts/write_references.py."


def every_subcommand():
    root = click.Context(main, info_name="metanow")
    return [it for _, command in commands_by_topic() for it in subcommands(command, root)]


def test_every_example_in_the_help_is_understood(monkeypatch):
    monkeypatch.setattr("metanow.cli.finding.find_campaign", lambda typed, _: Path(typed))
    for context in every_subcommand():
        assert context.command.examples
        for example in context.command.examples:
            _, named, arguments = example.partition(context.command_path)
            assert named, example
            words = shlex.split(re.split(r" [>|] ", arguments)[0])
            context.command.make_context(context.info_name, words, context.parent)
