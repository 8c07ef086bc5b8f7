"""Measuring text with no font at hand, and finding each label a place of its own."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

# In hundredths of an em, and no less than in the widest of the systems' usual sans-serif fonts.
_WIDTHS = {
    character: width
    for characters, width in {
        "ijlIJ'": 30,
        " .,:;‘’·/\\|": 34,
        "ft()[]-!r": 42,
        'cszL?"“”*_–`': 56,
        "kvxyFT": 61,
        "abdeghnopquøßEPSY0123456789${}": 64,
        "ABCKRVXZ": 70,
        "DGHNOQUØ&": 79,
        "wM+<=>^~#×▲▼": 87,
        "mW%@…—æœÆ": 100,
    }.items()
    for character in characters
}
_BOLD = 1.17
_GAP = 2


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def touches(self, other: "Box") -> bool:
        return (
            self.left < other.right + _GAP
            and other.left < self.right + _GAP
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Floor:
    """The space for labels. Whatever claims a place first keeps it, so no two ever overlap."""

    def __init__(self, width: float) -> None:
        self._width = width
        self.taken: list[Box] = []

    def claim(self, choices: Iterable[Box], avoiding: Iterable[Box] = ()) -> Box | None:
        """Take the first of these places that is free and wholly in view."""
        boxes = [box for box in choices if box.left >= 0 and box.right <= self._width]
        if not boxes:
            return None
        left, right = min(it.left for it in boxes) - _GAP, max(it.right for it in boxes) + _GAP
        near = [it for it in (*avoiding, *self.taken) if it.right > left and it.left < right]
        for box in boxes:
            if not any(map(box.touches, near)):
                self.taken.append(box)
                return box
        return None


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    ems = sum(_WIDTHS.get(letter) or _guess(letter) for letter in _letters(text)) / 100
    return ems * size * (_BOLD if bold else 1)


def is_measured(text: str) -> bool:
    """Say whether `text_width` is sure of this text. Other text is drawn to fit the guess."""
    return all(letter in _WIDTHS for letter in _letters(text))


def _letters(text: str) -> Iterable[str]:
    if text.isascii():
        return text
    return (it for it in unicodedata.normalize("NFD", text) if not unicodedata.combining(it))


def _guess(letter: str) -> int:
    return 105 if unicodedata.east_asian_width(letter) in "WF" else 62
