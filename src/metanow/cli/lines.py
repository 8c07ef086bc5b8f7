"""Subcommands made whole from a command of the protocol: its words, its fields and their help."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from metanow.campaign.command import Command, Rolling
from metanow.campaign.meanings import LineField, fields_of
from metanow.cli.dice import dice_options
from metanow.cli.finding import campaign_argument
from metanow.cli.playing import play
from metanow.cli.shell import Subcommand, command, words_argument

Decorator = Callable[[Any], Any]


def line_command(
    name: str, shape: type[Command], arguments: str = "", *, example: str
) -> Subcommand:
    """Make a subcommand that plays one command and reports it.

    `arguments` names the fields that follow CAMPAIGN, such as "who to". The last takes the rest of
    the line. Every other field is an option, but for tables, which `metanow do` can send.
    """
    word = shape.model_fields["do"].default
    fields = {it.name: it for it in fields_of(shape) if it.kind != "table"}
    placed = [fields.pop(it) for it in arguments.split()]

    def send(campaign: Path, **typed: Any) -> None:
        play(campaign, word, **{key: it for key, it in typed.items() if it != ()})

    told = (f"{it.name.upper()}: {it.meaning}" for it in placed)
    send.__doc__ = "\n\n".join([str(shape.__doc__), *told])
    decorators: list[Decorator] = [
        campaign_argument,
        *(_argument(it, last=it is placed[-1]) for it in placed),
        *map(_option, fields.values()),
    ]
    if issubclass(shape, Rolling):
        decorators.append(dice_options)
    for decorate in reversed(decorators):
        decorate(send)
    return command(name, example=example, sends=word)(send)


def _argument(field: LineField, *, last: bool) -> Decorator:
    if last and field.kind in ("text", "date") and not field.many:
        return words_argument(field.name, required=field.required)
    count = -1 if field.many else 1
    return click.argument(field.name, type=_type(field), required=field.required, nargs=count)


def _option(field: LineField) -> Decorator:
    name = field.name.replace("_", "-")
    if field.kind == "flag":
        flags = f"--{name}" if field.default is False else f"--{name}/--no-{name}"
        return click.option(flags, is_flag=True, default=None)
    metavar = {"number": "N", "date": "DATE", "text": field.name.upper()}.get(field.kind)
    return click.option(
        f"--{name}",
        type=_type(field),
        metavar=metavar,
        multiple=field.many,
        required=field.required,
    )


def _type(field: LineField) -> Any:
    if field.kind == "choice":
        return click.Choice(field.choices, case_sensitive=False)
    return {"number": int, "flag": bool}.get(field.kind, str)
