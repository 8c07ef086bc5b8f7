"""The whole vocabulary, and reading a line as one of its words."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import TypeVar

from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.base.records import View
from metanow.campaign.checking import checked
from metanow.campaign.command import Ask, Command, ProtocolLine, Vocabulary

L = TypeVar("L", bound=ProtocolLine)

# Each has a VOCABULARY. They are imported as needed, so that `metanow show` starts quickly.
_PARTS = (
    "general",
    "pause",
    "waves.vocabulary",
    "history.vocabulary",
    "entities.vocabulary",
    "plans.vocabulary",
    "prepared.vocabulary",
    "prompts.vocabulary",
    "dream.vocabulary",
    "joined.vocabulary",
    "story.vocabulary",
    "players.vocabulary",
    "picture.vocabulary",
    "forecast.vocabulary",
    "evenings.vocabulary",
    "calendars",
)


def commands() -> Iterator[tuple[str, type[Command]]]:
    for part in _PARTS:
        yield from _commands(part).items()


def asks() -> Iterator[tuple[str, type[Ask]]]:
    for part in _PARTS:
        yield from _asks(part).items()


def line_named(word: str) -> type[ProtocolLine]:
    """Return the command of that word or, written as "ask events", the ask."""
    if word.startswith("ask "):
        return _find(word.removeprefix("ask "), _asks, "ask")
    return _find(word, _commands, "command")


def read_line(line: object, within: str = "", *, view: View) -> Command | Ask:
    if not isinstance(line, dict) or ("do" in line) == ("ask" in line):
        raise MetanowError(
            "bad_line", 'A line is an object with either "do" or "ask", like {"ask": "state"}.'
        )
    if "do" in line:
        return checked(_find(line["do"], _commands, "command"), line, within, view=view)
    return checked(_find(line["ask"], _asks, "ask"), line, within, view=view)


@cache
def _commands(part: str) -> dict[str, type[Command]]:
    return {shape.model_fields["do"].default: shape for shape in _vocabulary(part).commands}


@cache
def _asks(part: str) -> dict[str, type[Ask]]:
    return {shape.model_fields["ask"].default: shape for shape in _vocabulary(part).asks}


def _vocabulary(part: str) -> Vocabulary:
    vocabulary: Vocabulary = import_module(f"metanow.campaign.{part}").VOCABULARY
    return vocabulary


def _find(word: object, words_of: Callable[[str], dict[str, type[L]]], noun: str) -> type[L]:
    for words in map(words_of, _PARTS):
        if isinstance(word, str) and word in words:
            return words[word]
    hint = suggest(str(word), [known for part in _PARTS for known in words_of(part)])
    raise MetanowError(f"unknown_{noun}", f"There is no {noun} {quote(word)}. {hint}")
