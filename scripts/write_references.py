"""Write the manual's two reference pages from the commands' own definitions.

Run it after adding or changing a command: `python scripts/write_references.py`.
"""

import inspect
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from metanow.base.words import listed
from metanow.campaign import protocol
from metanow.campaign.about import EVERY_GAME
from metanow.campaign.command import Ask, ProtocolLine, Rolling
from metanow.campaign.meanings import LineField, fields_of
from metanow.cli.main import commands_by_topic, main

DOCS = Path(__file__).parents[1] / "docs"

_NOTICE = "<!-- Written by scripts/write_references.py. Change the code, then run that. -->"
_SHARED_OPTIONS = {"--data", "--json", "--roll-rest", "--ask-dice"}
_KINDS = {"string": "text", "integer": "number", "boolean": "true or false", "object": "table"}

Schema = dict[str, Any]


def pages() -> dict[Path, str]:
    parts = {"cli-reference.md": _cli_page(), "protocol-reference.md": _protocol_page()}
    folder = DOCS / "programming"
    return {folder / name: "\n\n".join([_NOTICE, *it]) + "\n" for name, it in parts.items()}


def subcommands(command: click.Command, parent: click.Context) -> Iterator[click.Context]:
    """Yield a context for the command or, of a family, for each of its members."""
    context = click.Context(command, parent, command.name)
    if isinstance(command, click.Group):
        for member in command.commands.values():
            yield from subcommands(member, context)
    else:
        yield context


def _cli_page() -> Iterator[str]:
    yield "# Every command"
    yield (
        "[The command line](cli.md) explains CAMPAIGN, `--data` and `--json`, which are left out "
        "here.\nA command with `--dice` also takes `--roll-rest` and `--ask-dice`."
    )
    root = click.Context(main, info_name="metanow")
    for topic, commands in groupby(commands_by_topic(), lambda pair: pair[0]):
        yield f"## {topic}"
        for _, command in commands:
            for context in subcommands(command, root):
                yield from _subcommand(context)


def _subcommand(context: click.Context) -> Iterator[str]:
    command = context.command
    yield f"### `{' '.join([context.command_path, *command.collect_usage_pieces(context)[1:]])}`"
    yield inspect.cleandoc(command.help or "").replace("\b\n", "")
    options = command.explained_options()
    shown = (it for it in options if it.opts[0] not in _SHARED_OPTIONS)
    records = filter(None, (it.get_help_record(context) for it in shown))
    yield from _table(("Option", "Meaning"), ((f"`{name}`", said) for name, said in records))
    yield "\n".join(["```sh", *command.examples, "```"])


def _protocol_page() -> Iterator[str]:
    yield "# Every line of the protocol"
    yield (
        "[The protocol](protocol.md) explains replies, dates, and the fields `request`, `seen`, "
        "`dice`\nand `roll_rest`, which are left out here. Fields in **bold** are required."
    )
    for title, lines in (("Commands", protocol.commands()), ("Asks", protocol.asks())):
        yield f"## {title}"
        for word, shape in lines:
            yield from _line(word, shape)


def _line(word: str, shape: type[ProtocolLine]) -> Iterator[str]:
    schema = shape.model_json_schema()
    yield f"### `{word}`"
    yield schema.get("description", "")
    games = "every game" if shape.games == EVERY_GAME else " and ".join(_games(shape))
    dice = " It takes `dice`." if issubclass(shape, Rolling) else ""
    guard = " It heeds `seen`." if getattr(shape, "guarded", False) else ""
    yield f"For {games}.{dice}{guard}"
    rows = _field_rows(fields_of(shape), schema, schema.get("$defs", {}))
    yield from _table(("Field", "Value", "Meaning"), rows)
    if issubclass(shape, Ask):
        reply = shape.reply_type()
        keys = listed(f"`{key}`" for key in reply.__annotations__)
        yield f"The reply, `{reply.__name__}`, has {keys}. {reply.__doc__ or ''}".strip()


def _field_rows(
    fields: Iterable[LineField], schema: Schema, definitions: Schema, within: str = ""
) -> Iterator[tuple[str, ...]]:
    """Yield a row for each field and, after a table's, one for each field inside it."""
    for field in fields:
        name, described = within + field.name, schema["properties"][field.name]
        shown = f"**`{name}`**" if field.required else f"`{name}`"
        yield shown, _kind(described, definitions), field.meaning
        if field.inner:
            yield from _field_rows(
                field.inner, _table_in(described, definitions), definitions, f"{name}."
            )


def _table_in(field: Schema, definitions: Schema) -> Schema:
    if "$ref" in field:
        table: Schema = definitions[field["$ref"].rpartition("/")[2]]
        return table
    return _table_in(field.get("items") or field["anyOf"][0], definitions)


def _games(shape: type[ProtocolLine]) -> list[str]:
    return sorted((game.title() for game in shape.games), key=lambda game: game == "Joined")


def _kind(field: Schema, definitions: Schema) -> str:
    if "$ref" in field:
        field = definitions[field["$ref"].rpartition("/")[2]]
    if "anyOf" in field:
        return " or ".join(_kind(one, definitions) for one in field["anyOf"])
    if "enum" in field or "const" in field:
        return ", ".join(f"`{json.dumps(it)}`" for it in field.get("enum") or [field["const"]])
    if "items" in field:
        return f"list of {_kind(field['items'], definitions)}"
    if "minimum" in field and field.get("maximum", 2**53) < 10**9:
        return f"{field['minimum']:,} to {field['maximum']:,}"
    if "44 BCE" in field.get("examples", ()):
        return "date"
    return _KINDS.get(field.get("type", ""), field.get("type", "any"))


def _table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    """Yield one table, or nothing if it would have no rows."""
    if body := [[" ".join(cell.replace("|", "\\|").split()) for cell in row] for row in rows]:
        lines = (columns, ["---"] * len(columns), *body)
        yield "\n".join(f"| {' | '.join(line)} |" for line in lines)


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
