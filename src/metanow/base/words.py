"""Small pieces of English."""

from collections.abc import Iterable, Sequence
from itertools import takewhile


def count(number: int, noun: str, plural: str | None = None) -> str:
    """Return "1 day" or "3 days"."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Return "Ana, Bo and Cy"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def listed_in_part(items: Sequence[object], most: int, last: str = "and") -> str:
    """Return "Ana, Bo and 3 more"."""
    return listed([*items[:most], f"{len(items) - most:,} more"] if items[most:] else items, last)


def possessive(name: str) -> str:
    """Return "Ada’s" or "Wardens’"."""
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def sentence(text: str) -> str:
    """Start the text with a capital, unless its first word has one of its own, as iPhone does."""
    first_word = takewhile(str.isalnum, text)
    return text if any(map(str.isupper, first_word)) else text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """End somebody's words with a full stop, unless they have an ending."""
    return text if text.rstrip("”’\"')*_").endswith((".", "!", "?", "…")) else f"{text}."


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
