"""Making options that several subcommands share."""

from collections.abc import Callable
from typing import Any

import click

from metanow.cli.shell import F


def flag(option: str) -> Callable[[F], F]:
    """Make a flag that is left out of the line unless it is given."""
    return click.option(option, is_flag=True, default=None)


def many(option: str, field: str, metavar: str) -> Callable[[F], F]:
    """Make an option that may be repeated. Given once as "", it is the empty list."""

    def as_list(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> Any:
        return [value for value in values if value] if values else None

    return click.option(option, field, multiple=True, metavar=metavar, callback=as_list)


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Make one decorator of several options. Help lists them in this order."""

    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate
