"""The `metanow` command: where its subcommands are, and how a refusal ends it."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

import click

from metanow import __version__
from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.cli.output import printable, refuse
from metanow.cli.shell import Group, serving_options

# Each module has its COMMANDS. They are imported in turn until the wanted one is found, so that
# `metanow show` pays for no other.
_TOPICS = {
    "Campaigns": ("show", "campaigns", "calendars", "serve", "keeping", "launcher"),
    "Every game": ("general", "evenings"),
    "Waves": ("waves.play", "waves.overrides", "plans", "picture", "forecast"),
    "History": ("history", "prepared"),
    "Dream": ("dream",),
    "Joined": ("joined",),
    "Players": (
        "players",
        "discord",
    ),
    "Import and export": ("exchange",),
    "For programs": ("protocol",),
}

# What the browser's button and the protocol call it.
_CALLED = dict.fromkeys(("next", "next-day", "next_day"), "day")

_INTERRUPTED = 130


def commands_by_topic() -> Iterator[tuple[str, click.Command]]:
    for topic, modules in _TOPICS.items():
        for module in modules:
            yield from ((topic, it) for it in import_module(f"metanow.cli.{module}").COMMANDS)


def prepare_process() -> None:
    # Most commands are over soon after their imports, which leave no garbage worth looking for.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Otherwise pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


def _prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page that lacks most letters.
            if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8")
            # A terminal that lacks a letter gets a question mark for it.
            stream.reconfigure(errors="replace")


def _with_home_folder(word: str) -> str:
    """Windows' shells leave the ~ in a path for the program to expand."""
    is_path = sys.platform == "win32" and word.startswith(("~/", "~\\"))
    return os.path.expanduser(word) if is_path else word


class _Metanow(Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        _prepare_output()
        # Left to read them itself on Windows, Click would expand %OS%, $$ and * in any title.
        words = [_with_home_folder(word) for word in sys.argv[1:]] if args is None else args
        return super().main(words, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [str(command.name) for _, command in commands_by_topic()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((it for _, it in commands_by_topic() if it.name == cmd_name), None)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if ctx.resilient_parsing or self.get_command(ctx, name):
            return super().resolve_command(ctx, args)
        if name.endswith(".metanow"):
            return super().resolve_command(ctx, ["serve", *args])
        hint = suggest(_CALLED.get(name, name), self.list_commands(ctx))
        raise click.UsageError(f"There is no command {quote(name)}. {hint}", ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows: dict[str, list[tuple[str, str]]] = {}
        for topic, command in commands_by_topic():
            summary = command.get_short_help_str(formatter.width - 18)
            rows.setdefault(topic, []).append((f"{command.name:12}", summary))
        for topic, listed in rows.items():
            with formatter.section(topic):
                formatter.write_dl(listed)

    def invoke(self, ctx: click.Context) -> Any:
        prepare_process()
        try:
            return super().invoke(ctx)
        except MetanowError as refusal:
            refuse(refusal)
            ctx.exit(1)
        except click.UsageError as slip:
            if (message := printable(slip.message)) == slip.message:
                raise
            raise click.UsageError(message, slip.ctx) from None
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except OSError as fault:
            # This is how Windows reports a broken pipe.
            if sys.platform == "win32" and fault.errno == errno.EINVAL and not fault.filename:
                raise BrokenPipeError(errno.EPIPE, fault.strerror) from fault
            raise click.ClickException(printable(fault)) from fault
        except (KeyboardInterrupt, click.Abort):
            click.echo(err=True)
            ctx.exit(_INTERRUPTED)


@click.group(
    "metanow",
    cls=_Metanow,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    example="metanow\nmetanow port.metanow --lan\nmetanow new --example chase\nmetanow jump --help",
)
@serving_options
@click.version_option(__version__, message="Metanow %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    """The table for time-travel role-playing.

    With no command, Metanow opens in your browser. Wherever a command takes a CAMPAIGN, give the
    path of a .metanow file, or the name or title of a campaign in your data folder.
    """
    if ctx.invoked_subcommand is None:
        from metanow.cli.serve import serve

        ctx.invoke(serve, campaign=None)
