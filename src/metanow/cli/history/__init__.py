"""History at the command line."""

import click

from metanow.cli.history import events, people, play
from metanow.cli.history.show import show_questions

__all__ = ["COMMANDS", "show_questions"]

COMMANDS: list[click.Command] = [*play.COMMANDS, *events.COMMANDS, *people.COMMANDS]
