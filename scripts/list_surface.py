"""Add what is new to the list of the public surface: `python -m scripts.list_surface`.

It never removes a line, since what was once public stays so.
"""

import inspect
from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_type_hints

import click
from pydantic import BaseModel
from typing_extensions import is_typeddict

import metanow
from metanow.base.happenings import SHAPES
from metanow.base.records import KINDS
from metanow.campaign import protocol
from metanow.campaign.scenario import Scenario
from metanow.cli.main import commands_by_topic, main
from metanow.server.openapi import description

LISTED = Path(__file__).parents[1] / "tests" / "compatibility" / "surface.txt"


def surface() -> set[str]:
    """Return one line for each thing that a program or a stored campaign may rely on."""
    commands = (line for _, it in commands_by_topic() for line in _cli(it, f"metanow {it.name}"))
    return {*_library(), *_cli(main, "metanow"), *commands, *_protocol(), *_routes(), *_stored()}


def listed() -> set[str]:
    return set(LISTED.read_text(encoding="utf-8").splitlines())


def _library() -> Iterator[str]:
    things = {name: getattr(metanow, name) for name in metanow.__all__}
    for owner in (metanow.Campaign, metanow.Player, metanow.MetanowError):
        ours = (it for it in reversed(owner.__mro__) if it.__module__.startswith("metanow"))
        members = (member for it in ours for member in vars(it).items())
        public = {name: it for name, it in members if not name.startswith("_")}
        things |= {f"{owner.__name__}.{name}": it for name, it in public.items()}
    for name, thing in things.items():
        yield f"library {name}"
        if callable(thing):
            for place, it in enumerate(inspect.signature(thing).parameters.values()):
                where = f"at {place}" if it.kind < it.VAR_POSITIONAL else it.kind.description
                yield f"library {name}: {it.name}, {where}"


def _cli(command: click.Command, name: str) -> Iterator[str]:
    yield f"cli {name}"
    arguments = [it for it in command.params if isinstance(it, click.Argument)]
    yield from (f"cli {name}: {it.name}, at {place}" for place, it in enumerate(arguments))
    for option in command.params:
        if isinstance(option, click.Option):
            yield from (f"cli {name}: {flag}" for flag in (*option.opts, *option.secondary_opts))
    for inner in getattr(command, "commands", {}).values():
        yield from _cli(inner, f"{name} {inner.name}")


def _protocol() -> Iterator[str]:
    for key, lines in (("do", protocol.commands()), ("ask", protocol.asks())):
        for name, shape in lines:
            yield from (f"{key} {name}: {field}" for field in _fields(shape))
    for name, ask in protocol.asks():
        yield from (f"reply {name}: {key}" for key in _keys(ask.reply_type()))
    yield from (f"scenario: {field}" for field in _fields(Scenario))


def _fields(shape: type[BaseModel]) -> Iterator[str]:
    """Yield each field and choice, and what is required, so that requiring more shows too."""
    needed = sorted(name for name, field in shape.model_fields.items() if field.is_required())
    yield f"needs ({', '.join(needed)})"
    for name, field in shape.model_fields.items():
        if name in ("do", "ask", "request", "seen"):
            continue
        yield name
        for inner in _within(field.annotation):
            if isinstance(inner, str):
                yield f"{name} = {inner}"
            elif isinstance(inner, type) and issubclass(inner, BaseModel):
                yield from (f"{name}.{line}" for line in _fields(inner))


def _keys(reply: Any) -> Iterator[str]:
    """Yield each key of a reply, and of all that it holds."""
    for name, annotation in get_type_hints(reply).items():
        yield name
        for inner in filter(is_typeddict, _within(annotation)):
            yield from (f"{name}.{key}" for key in _keys(inner))


def _within(annotation: Any) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _within(inner)


def _routes() -> Iterator[str]:
    for path, operations in description()["paths"].items():
        yield from (f"route {it.upper()} {path}" for it in operations if it != "parameters")


def _stored() -> Iterator[str]:
    shapes = {f"record {name}": kind.shape for name, kind in KINDS.items()}
    shapes |= {f"happening {what}": shape for what, shape in SHAPES.items()}
    for name, shape in shapes.items():
        if shape.__module__.startswith("metanow.") and is_dataclass(shape):
            yield f"{name}: {', '.join(field.name for field in fields(shape) if _needed(field))}"
            yield from (f"{name}.{field.name}" for field in fields(shape) if not _needed(field))


def _needed(field: Any) -> bool:
    return field.default is MISSING and field.default_factory is MISSING


if __name__ == "__main__":
    LISTED.touch()
    LISTED.write_text("\n".join(sorted(listed() | surface())) + "\n", encoding="utf-8")
