"""Matching names the way people type them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from metanow.base.errors import MetanowError

_ALIKE = 0.65
_QUOTE_LENGTH = 60
_NAMES_LISTED = 8

# Characters that draw nothing: joiners, marks of direction, fillers, variation selectors and tags.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# What phones and word processors put in place of the marks on a keyboard.
_AS_TYPED = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻ′´", "'") | dict.fromkeys("“”„‟«»", '"') | dict.fromkeys("‐‑‒–—―−", "-")
)
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    dict(zip("łøđðħıŧ", "loddhit", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
T = TypeVar("T")


def fold(name: str) -> str:
    """Return a form that is blind to case, spacing and Unicode form.

    Stored keys are made with it, so it must never change. Compare what people type `loosely`.
    """
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


def loosely(name: str) -> str:
    """Return a form in which names that look alike are equal, such as O’Brien and O'Brien."""
    return fold(name if name.isascii() else _INVISIBLE.sub("", name).translate(_AS_TYPED))


def searchable(text: str) -> str:
    """Return the form in which text is searched. It is also blind to accents: Łódź is lodz."""
    loose = loosely(text)
    return loose if loose.isascii() else unaccented(loose).translate(_PLAIN_LETTERS)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def is_blank(text: str) -> bool:
    """Say whether nothing of this text can be seen."""
    return not _INVISIBLE.sub("", text).strip()


def matching(typed: str, among: Iterable[T], name_of: Callable[[T], str]) -> list[T]:
    """Return the things of just that name or, if there are none, those whose names look like it.

    An older campaign may hold two names that look alike, and each must still find its own.
    """
    loose, exact = loosely(typed), fold(typed)
    alike = [it for it in among if loosely(name_of(it)) == loose]
    return [it for it in alike if fold(name_of(it)) == exact] or alike


def named(name: str, among: Iterable[N]) -> N | None:
    return next(iter(matching(name, among, lambda it: it.name)), None)


def quote(text: object) -> str:
    """Quote somebody's input in a message: short, on one line, with nothing unprintable."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else " " for c in whole[:_QUOTE_LENGTH])
    return f"“{shown}{'…' if len(whole) > _QUOTE_LENGTH else ''}”"


def suggest(typed: str, known: Iterable[str]) -> str:
    """Return a sentence that points at the name that was probably meant, or lists the choices."""
    names = list({fold(name): name for name in known}.values())
    alike = closest(typed, names)
    return f"Did you mean {quote(alike)}?" if alike else choose_from(names)


def closest(typed: str, known: Iterable[str]) -> str | None:
    """Return the name that what was typed may be a slip for."""
    by_fold = {fold(name): name for name in known}
    close = difflib.get_close_matches(fold(typed[:_QUOTE_LENGTH]), by_fold, 1, _ALIKE)
    return by_fold[close[0]] if close else None


def choose_from(names: Sequence[str]) -> str:
    if not names:
        return "There are none yet."
    more = "…" if len(names) > _NAMES_LISTED else "."
    return f"Choose from: {', '.join(names[:_NAMES_LISTED])}{more}"


def find_named(name: str, among: Iterable[N], noun: str) -> N:
    """Return the thing of that name, or refuse with the code `unknown_<noun>`."""
    things = list(among)
    if thing := named(name, things):
        return thing
    hint = suggest(name, (thing.name for thing in things))
    raise MetanowError(f"unknown_{noun}", f"There is no {noun} called {quote(name)}. {hint}")


def check_unused(name: str, among: Iterable[Named], noun: str, was: str = "") -> None:
    """Refuse a name that looks like one of these. Whoever `was` called so may keep it."""
    if fold(name) != fold(was) and named(name, among):
        raise MetanowError(
            "name_taken", f"There is already a {noun} called {quote(name)}. Pick another name."
        )
