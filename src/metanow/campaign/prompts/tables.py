"""Tables of prompts: those that come with Metanow, and a campaign's own."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from importlib import resources

from metanow.base.names import find_named, fold
from metanow.base.records import Kind, View
from metanow.campaign.about import ABOUT


@dataclass(frozen=True)
class PromptTable:
    """`about` says when it is of use."""

    name: str
    prompts: tuple[str, ...]
    about: str = ""


PROMPT_TABLES = Kind("prompt_table", PromptTable, lambda it: fold(it.name))
"""A campaign's own tables. One that has the name of a built-in table takes its place."""


def built_in_tables(view: View) -> dict[str, PromptTable]:
    """Return, by their names, those that suit the campaign's game."""
    game = view.one(ABOUT).game
    return {table.name: table for table, games in _read_built_in() if game in games}


@cache
def _read_built_in() -> list[tuple[PromptTable, list[str]]]:
    found = []
    files = (resources.files(__package__) / "built_in").iterdir()
    for file in sorted((it for it in files if it.name.endswith(".toml")), key=lambda it: it.name):
        keys = tomllib.loads(file.read_text(encoding="utf-8"))
        table = PromptTable(keys["name"], tuple(keys["prompts"]), keys["about"])
        found.append((table, keys["games"]))
    return found


def tables_of(view: View) -> list[PromptTable]:
    tables = built_in_tables(view)
    for own in view.scan(PROMPT_TABLES):
        built_in = tables.get(fold(own.name))
        tables[fold(own.name)] = replace(built_in, prompts=own.prompts) if built_in else own
    return list(tables.values())


def find_table(view: View, named: str) -> PromptTable:
    return find_named(named, tables_of(view), "table")
