"""Events, as diamonds under the line. A crowd of them is a bar, deeper the more there are."""

from collections.abc import Collection, Sequence
from math import log10
from xml.etree.ElementTree import Element

from metanow.base.words import count, shortened
from metanow.views.picture.canvas import SMALL, Canvas, Place, add, explain, path
from metanow.views.picture.labels import Box
from metanow.views.picture.scene import EventMark

EVENT_WIDTH = 9
"""Events closer together than so many pixels are drawn as one mark."""

_URGENCY = {"original": 0, "changed": 1, "in question": 2}
_CLASSES = {"original": "original", "changed": "changed", "in question": "questioned"}
_BAR = 4
_DROP = 16
_LABEL_ROWS = 34, 49


def draw_events(canvas: Canvas) -> None:
    huddles = canvas.huddles(canvas.scene.events, lambda event: event.date, EVENT_WIDTH)
    drawn = [_draw_huddle(canvas, huddle) for huddle in huddles]
    # What is changing has first pick of the room for labels, then key events.
    drawn.sort(key=lambda it: prominence(it[1]), reverse=True)
    trails = _trails_behind(canvas)
    for spot, chief, others in drawn:
        if not _label(canvas, spot, chief, others, trails):
            _label(canvas, spot, chief, others, ())


def event_words(event: EventMark) -> str:
    state = "" if event.state == "original" else f" ({event.state})"
    return f"{event.when}: {event.title}{state}"


def prominence(event: EventMark) -> tuple[int, bool]:
    return _URGENCY[event.state], event.key


def _draw_huddle(canvas: Canvas, huddle: Sequence[EventMark]) -> tuple[Element, EventMark, int]:
    chief = max(huddle, key=prominence)
    others = sum(1 + event.more for event in huddle) - 1
    x, y = canvas.scale.x(chief.date), canvas.line + _DROP
    spot = canvas.spot(x, f"mark event {_CLASSES[chief.state]}", data_event=chief.id)
    words = event_words(chief)
    explain(spot, f"{words}, and {count(others, 'more event')}." if others else words)
    add(spot, "rect", "target", x=x - 7, y=y - 10, width=14, height=22)
    if others:
        last = canvas.scale.day(canvas.scale.x(huddle[-1].date) + 2 * EVENT_WIDTH)
        spot.set("data-zoom", f"{huddle[0].date} {int(last)}")
    if others >= _BAR and chief.state == "original":
        depth = min(7 + 4 * log10(others + 1), 18)
        add(spot, "rect", "gem", x=x - 3, y=y - 8, width=6, height=depth, rx=2)
    else:
        size = 6.5 if chief.key or chief.state != "original" else 5
        if others:
            _draw_gem(spot, "gem behind", x, y + 5, size)
        _draw_gem(spot, "gem", x, y, size)
    canvas.floor.taken.append(Box(x - 4, y - 7, x + 4, y + 7))
    return spot, chief, others


def _draw_gem(spot: Element, classes: str, x: float, y: float, size: float) -> None:
    corners = (x, y - size, x + size * 0.8, y, x, y + size, x - size * 0.8, y)
    add(spot, "path", classes, d=path("M", *corners, "Z"))


def _trails_behind(canvas: Canvas) -> set[Box]:
    """Return where last night's trails cross each row of titles."""
    today, boxes = canvas.scene.meta_day, set()
    for run in canvas.scene.trails.runs:
        if run.day == today and canvas.crosses(run.start, run.end):
            start, end = canvas.near(run.start), canvas.near(run.end)
            for drop in (_DROP, *_LABEL_ROWS):
                x = round(end + (start - end) * drop / (canvas.row(today - 1) - canvas.line))
                boxes.add(Box(x, canvas.line + drop - 1, x, canvas.line + drop + 1))
    return boxes


def _label(
    canvas: Canvas, spot: Element, event: EventMark, others: int, avoiding: Collection[Box]
) -> bool:
    """A title goes beside its mark, or else below it at the end of a short leader."""
    x, y = canvas.scale.x(event.date), canvas.line + _DROP
    text = shortened(event.title, 28) + (f" +{others:,}" if others else "")
    beside: list[Place] = [(x + 9, y, "after"), (x - 9, y, "before")]
    if canvas.label(spot, "title", text, SMALL, beside, avoiding):
        return True
    for drop in _LABEL_ROWS:
        row = canvas.line + drop
        leader = Box(x, y + 11, x, row + 5)
        if any(map(leader.touches, reversed(canvas.floor.taken))):
            return False
        places: list[Place] = [(x + 4, row, "after"), (x - 4, row, "before")]
        if canvas.label(spot, "title", text, SMALL, places, avoiding):
            canvas.floor.taken.append(leader)
            add(spot, "path", "leader", d=path("M", x, leader.top - 2, "V", leader.bottom))
            return True
    return False
