"""What every subcommand is made from."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from metanow.campaign.folder import DataFolder

F = TypeVar("F", bound=Callable[..., Any])

USUAL_PORT = 8642

_NEGATIVE = re.compile(r"-\d")


def shared_option(name: str, **attributes: Any) -> Callable[[F], F]:
    """Make an option that the shell reads with `chosen`, so no subcommand has to pass it on."""

    def keep(ctx: click.Context, _: click.Parameter, value: object) -> None:
        if value is not None and value is not False:
            ctx.meta[name] = value

    return click.option(name, expose_value=False, is_eager=True, callback=keep, **attributes)


def chosen(name: str) -> Any:
    """Return the value of a shared option, whether it came before or after the subcommand."""
    return click.get_current_context().meta.get(name)


def data_folder() -> "DataFolder":
    from metanow.campaign.folder import DataFolder  # `--version` has no need of the store.

    return DataFolder(chosen("--data"))


class Subcommand(click.Command):
    """A command with an example in its help, `--data` and, unless told otherwise, `--json`.

    `sends` names its lines of the protocol, such as "jump" or "ask odds, ask outlook". An option
    with no help of its own shows the meaning of their field of the same name.
    """

    def __init__(
        self, *arguments: Any, example: str, json: bool = True, sends: str = "", **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.sends = sends.split(", ") if sends else []
        self.examples = example.splitlines()
        if json:
            shared_option("--json", is_flag=True, help="Print the reply as JSON.")(self)
        shared_option(
            "--data",
            type=click.Path(file_okay=False, path_type=Path),
            metavar="FOLDER",
            help="Use this data folder in place of the usual one.",
        )(self)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Keep `-44` and `-2 weeks` from being read as options, by putting a space before them."""
        options = (it for it in self.params if isinstance(it, click.Option) and not it.is_flag)
        take_a_value = {name for option in options for name in option.opts}
        shielded = [
            f" {word}" if _NEGATIVE.match(word) and before not in take_a_value else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, shielded)

    def explained_options(self) -> list[click.Option]:
        """Return the options, with their help. Looking it up loads the protocol, so it is late."""
        options = [it for it in self.params if isinstance(it, click.Option)]
        for word in self.sends:
            from metanow.campaign.meanings import meaning

            for option in options:
                if not option.help and (said := meaning(word, str(option.name))):
                    option.help = f"{said} Repeatable." if option.multiple else said
        return options

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.explained_options()
        super().format_options(ctx, formatter)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples" if len(self.examples) > 1 else "Example"):
            for line in self.examples:
                formatter.write(f"  {line}\n")


class Group(Subcommand, click.Group):
    """A family of subcommands. Add to it with `@family.command("add", example=…)`."""

    command_class = Subcommand

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, json=False, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return click.Group.parse_args(self, ctx, args)


def command(
    name: str, *, example: str, json: bool = True, sends: str = ""
) -> Callable[[Callable[..., Any]], Subcommand]:
    """Make a subcommand. `example` holds one command line on each of its lines."""
    return click.command(name, cls=Subcommand, example=example, json=json, sends=sends)


def group(name: str, *, example: str) -> Callable[[Callable[..., Any]], Group]:
    return click.group(name, cls=Group, example=example)


def words_argument(name: str, *, required: bool = True) -> Callable[[F], F]:
    """Take the rest of the line as one value, so that `1 Aug 1977` needs no quotation marks."""

    def join(_ctx: click.Context, _param: click.Parameter, words: tuple[str, ...]) -> str | None:
        return " ".join(word.strip() for word in words) if words else None

    metavar = name.upper() if required else f"[{name.upper()}]"
    return click.argument(name, nargs=-1, required=required, metavar=metavar, callback=join)


def serving_options(function: F) -> F:
    """The options of `metanow serve`, which `metanow` alone takes too."""
    for option in (
        shared_option("--no-browser", is_flag=True, help="Print the link, and open no browser."),
        shared_option("--lan", is_flag=True, help="Let phones on your network join."),
        shared_option(
            "--internet", is_flag=True, help="Let distant players join, through Cloudflare."
        ),
        shared_option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="N",
            help=f"The port to try first. [default: {USUAL_PORT}]",
        ),
    ):
        function = option(function)
    return function
