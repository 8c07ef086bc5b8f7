"""Options that several of history's subcommands share."""

from collections.abc import Callable
from typing import Any

import click

from metanow.cli.playing import NULL
from metanow.cli.shell import F

day_option = click.option("--day", "meta_day", type=int, metavar="N")
never_option = click.option("--did-not-happen", is_flag=True, help="In place of a text.")


def flag(option: str) -> Callable[[F], F]:
    """Make a flag that is left out of the line unless it is given."""
    return click.option(option, is_flag=True, default=None)


def many(option: str, field: str, metavar: str) -> Callable[[F], F]:
    """Make an option that may be repeated. Given once as "", it is the empty list."""

    def as_list(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> Any:
        return [value for value in values if value] if values else None

    return click.option(option, field, multiple=True, metavar=metavar, callback=as_list)


def text_or_null(text: str | None, did_not_happen: bool) -> object:
    if (text is None) != did_not_happen:
        raise click.UsageError("Give either a text or --did-not-happen.")
    return NULL if did_not_happen else text
