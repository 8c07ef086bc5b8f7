"""Options that several of history's subcommands share."""

import re
from pathlib import Path
from typing import Any

import click

from metanow.base.names import quote
from metanow.cli.history.show_people import show_preview
from metanow.cli.options import flag, many, together
from metanow.cli.playing import NULL, ask, given, play

day_option = click.option("--day", "meta_day", type=int, metavar="N")
never_option = click.option("--did-not-happen", is_flag=True, help="In place of a text.")


def _as_facts(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> Any:
    facts = []
    for typed in filter(None, values):
        if not (found := re.fullmatch("([^=]+):([^:=]+)=(.*)", typed)):
            raise click.BadParameter(f"{quote(typed)} is no fact. Write it like Carrow:ruler=Kord.")
        facts.append(dict(zip(("of", "aspect", "value"), found.groups(), strict=True)))
    return facts if values else None


feature_options = together(many("--feature", "features", "NAME"), flag("--mentions"))
change_options = together(
    feature_options,
    click.option("--notice"),
    many("--begins", "begins", "NAME"),
    many("--ends", "ends", "NAME"),
    click.option("--fact", "facts", multiple=True, metavar="NAME:ASPECT=VALUE", callback=_as_facts),
)
dependent_options = together(many("--dependent", "dependents", "EVENT"), flag("--all-dependents"))
version_options = together(
    change_options,
    dependent_options,
    click.option("--preview", is_flag=True, help="Say what it would do, and change nothing."),
)


def play_or_preview(campaign: Path, verb: str, /, *, preview: bool, **fields: Any) -> None:
    """Carry out a command that has the `version_options`."""
    if preview:
        ask(campaign, "preview_change", show_preview, line={"do": verb, **given(fields)})
    else:
        play(campaign, verb, **fields)


def text_or_null(text: str | None, did_not_happen: bool) -> object:
    if (text is None) != did_not_happen:
        raise click.UsageError("Give either a text or --did-not-happen.")
    return NULL if did_not_happen else text
