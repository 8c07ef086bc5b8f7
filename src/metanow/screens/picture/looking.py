"""Reading from an address which picture is wanted."""

from dataclasses import dataclass
from math import isfinite
from typing import TypeVar, get_args
from weakref import WeakKeyDictionary

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.general import view_on
from metanow.campaign.opened import OpenCampaign
from metanow.screens.picture.lifelines import as_chosen
from metanow.screens.screen import PageRequest
from metanow.views.picture.framing import HEIGHTS, WIDTHS, Frame, framed
from metanow.views.picture.scale import Scale, Spacing
from metanow.views.picture.scene import Scene
from metanow.views.picture.surveying import survey

Word = TypeVar("Word", bound=str)

_FARTHEST = 1e15


@dataclass(frozen=True)
class Look:
    view: View
    scene: Scene
    scale: Scale
    height: int


# A gesture asks for the same moment many times a second, so each campaign's last one is kept.
# Its view is used again only at the same revision, so what it remembers is still true.
_LAST: WeakKeyDictionary[OpenCampaign, tuple[object, View, Scene]] = WeakKeyDictionary()


def look(page: PageRequest) -> Look:
    campaign, day = page.viewer.hosted.campaign, page.earlier_day
    moment = page.snapshot.revision, day
    if campaign not in _LAST or _LAST[campaign][0] != moment:
        view = view_on(page.snapshot, day)
        _LAST[campaign] = moment, view, survey(view, page.snapshot.log)
    _, view, surveyed = _LAST[campaign]
    frame = _frame(page)
    scene, scale = framed(view, surveyed, frame)
    return Look(view, as_chosen(page, view, scene), scale, frame.height)


def decimal(page: PageRequest, name: str) -> float | None:
    if not (text := page.text(name)):
        return None
    try:
        if isfinite(number := float(text)) and abs(number) < _FARTHEST:
            return number
    except ValueError:
        pass
    raise MetanowError("bad_field", f"{name}: {quote(text)} must be a number. Load the page again.")


def choice(page: PageRequest, name: str, words: tuple[Word, ...]) -> Word | None:
    text = page.text(name)
    if text and text not in words:
        raise MetanowError("bad_field", f"{name}: {quote(text)} must be {listed(words, 'or')}.")
    return next((word for word in words if word == text), None)


def _frame(page: PageRequest) -> Frame:
    left, right = decimal(page, "left"), decimal(page, "right")
    return Frame(
        _within(page.number("width") or Frame.width, WIDTHS),
        _within(page.number("height") or Frame.height, HEIGHTS),
        choice(page, "spacing", get_args(Spacing)),
        decimal(page, "start"),
        decimal(page, "end"),
        (0, 1) if left is None or right is None else (left, right),
    )


def _within(size: int, sizes: range) -> int:
    return min(max(size, sizes[0]), sizes[-1])
