"""An opening's advice, which is shown where it is needed and is no part of the story."""

import re
from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import ABOUT

_HOME, _FIRST_MOVE = "For a home date", "A way to begin"


@dataclass(frozen=True)
class OpeningParts:
    scene: str
    home: str
    first_move: str


@memoized
def opening_parts(view: View) -> OpeningParts:
    """A paragraph of advice is known by its first words."""
    opening = view.one(ABOUT).opening
    paragraphs = [it.strip() for it in re.split(r"\n\s*\n", opening)]
    home, first_move = (
        " ".join(it for it in paragraphs if it.startswith(start)) for start in (_HOME, _FIRST_MOVE)
    )
    scene = "\n\n".join(it for it in paragraphs if not it.startswith((_HOME, _FIRST_MOVE)))
    return OpeningParts(scene if home or first_move else opening, home, first_move)
