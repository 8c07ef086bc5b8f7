"""Names for notes that Windows, a Mac and Obsidian's links all accept, no two of them alike."""

import re
from collections import Counter
from collections.abc import Iterable

from metanow.base.names import fold, is_blank

_LONGEST = 80
_MOST_BYTES = 160
_STAND_INS = str.maketrans(dict.fromkeys("/\\|", "-") | {"[": "(", "]": ")", '"': "'"})
_FORBIDDEN = re.compile(r"[<>:?*#^`$\x00-\x1f\x7f]|%(?=%)")
_DEVICE = re.compile(r"^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(?:\.|$))", re.I)
# A link would lose the first, and the second would be taken for a drawing.
_ENDING = re.compile(r"\.(?=(?:md|excalidraw)$)", re.I)


def safe_name(title: str) -> str:
    name = " ".join(_FORBIDDEN.sub(" ", title.translate(_STAND_INS)).split())
    name = name[:_LONGEST].encode()[:_MOST_BYTES].decode(errors="ignore").strip(". ")
    return "Untitled" if is_blank(name) else _ENDING.sub(" ", _DEVICE.sub(r"\g<0>_", name))


class NoteNames:
    """Gives out each name once in a whole vault, so that a link needs no folder."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(fold, taken))
        self._numbers: Counter[str] = Counter()

    def take(self, title: str, which: str) -> str:
        """`which` tells it from another of that title."""
        name = safe_name(title)
        if fold(name) in self._taken:
            name = f"{name} ({safe_name(which)[:30].strip()})"
        numbered = name
        while fold(numbered) in self._taken:
            self._numbers[name] += 1
            numbered = f"{name} {self._numbers[name] + 1}"
        self._taken.add(fold(numbered))
        return numbered
