"""The ground of the picture: the axis, the cells, and the line of today."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from metanow.base.words import count, shortened
from metanow.dates import Day, spoken_stretch, written
from metanow.rules.waves.rolls import MAX_INERTIA
from metanow.views.picture.axis import Tick, rough_length, tick_on, ticks
from metanow.views.picture.canvas import PLAIN, SMALL, STRONG, TOP, Canvas, add, explain, path
from metanow.views.picture.labels import Box
from metanow.views.picture.scene import Band

_AXIS = 9
_INERTIA = TOP + 14
_NARROWEST_CELL = 10
_NAME_GAP = 8
_LEAST_NAME = 5
_PIP = 5
_VAST = 1000
_TICK_ROOM = 54
_TICKS_APART = 12


def draw_axis(canvas: Canvas) -> None:
    """With even spacing the dates that are kept apart are named first, then what lies between."""
    knots = canvas.scale.knots_in_view()
    calendar = canvas.scene.calendar
    for day, *_ in canvas.huddles(knots, lambda day: day, _TICKS_APART):
        _draw_tick(canvas, tick_on(day, calendar), whole=True)
    _draw_gaps(canvas, knots)
    for start, end in canvas.scale.stretches():
        year = None
        for tick in _round_dates(canvas, start, end):
            its_year = calendar.year_of(tick.day)
            if tick.day not in knots and _draw_tick(canvas, tick, year != its_year):
                year = its_year


def _round_dates(canvas: Canvas, start: float, end: float) -> list[Tick]:
    pixels = canvas.scale.x(end) - canvas.scale.x(start)
    if canvas.scale.spacing == "even" and pixels < 3 * _TICK_ROOM:
        return []
    calendar = canvas.scene.calendar
    found = ticks(start, end, (end - start) / pixels * _TICK_ROOM, calendar)
    widest = max((PLAIN.width(tick.brief) for tick in found), default=0) + 18
    if widest <= _TICK_ROOM:
        return found
    return ticks(start, end, (end - start) / pixels * widest, calendar)


def _draw_tick(canvas: Canvas, tick: Tick, whole: bool) -> bool:
    x = canvas.scale.x(tick.day)
    spot = canvas.spot(x)
    text = tick.label if whole else tick.brief
    half = PLAIN.width(text) / 2 + 0.1
    middle = min(max(x, half), canvas.width - half)
    # Dates side by side would read as one.
    berths = [box._replace(left=box.left - 10, right=box.right + 10) for box in canvas.floor.taken]
    named = canvas.label(spot, "date", text, PLAIN, [(middle, _AXIS, "over")], berths)
    add(spot, "path", "tick", d=path("M", x, TOP, "v", -7 if named else -2))
    return named


def _draw_gaps(canvas: Canvas, knots: Sequence[Day]) -> None:
    """Say how much time each even gap stands for, and score the line across a vast one."""
    gaps = sorted(pairwise(knots), key=lambda gap: gap[0] - gap[1])
    calendar = canvas.scene.calendar
    for start, end in gaps:
        left, right = canvas.scale.x(start), canvas.scale.x(end)
        text = rough_length(end - start, calendar)
        vast = end - start > _VAST * (gaps[len(gaps) // 2][1] - gaps[len(gaps) // 2][0])
        if right - left > (_TICKS_APART if vast else SMALL.width(text)):
            x = (left + right) / 2
            spot = canvas.spot(x)
            canvas.label(
                spot, "gap", text, STRONG if vast else SMALL, [(x, canvas.bottom - 9, "over")]
            )
            if vast:
                scores = path("M", x - 6, canvas.line + 7, "l 6 -14 m 0 14 l 6 -14")
                add(spot, "path", "now", d=scores)


def draw_cells(canvas: Canvas) -> None:
    layer = canvas.stretch()
    calendar = canvas.scene.calendar
    for bands in _wide_enough(canvas):
        left, right = canvas.near(bands[0].start), canvas.near(bands[-1].end)
        inertias = [band.inertia for band in bands]
        shade = round(sum(inertias) / len(inertias))
        cell = add(layer, "g", "cell")
        size = {"width": max(right - left, 0.5), "height": canvas.bottom - TOP}
        add(cell, "rect", f"inertia-{shade}", x=float(left), y=TOP, **size)
        stretch = spoken_stretch(bands[0].start, bands[-1].end, calendar)
        if len(bands) > 1:
            spread = f"inertia {min(inertias)} to {max(inertias)}"
            explain(cell, f"{count(len(bands), 'cell')}, {stretch}: {spread}.")
        else:
            stretch = bands[0].titled(stretch)
            explain(cell, f"{stretch}: {inertia_words(bands[0])}.")
            _label_cell(canvas, bands[0], stretch, max(left, 0), min(right, canvas.width))


def inertia_words(band: Band) -> str:
    was = f", {'up' if band.shift > 0 else 'down'} from {band.inertia - band.shift}"
    return f"inertia {band.inertia}{was if band.shift else ''}"


def _wide_enough(canvas: Canvas) -> Iterator[Sequence[Band]]:
    """Yield each cell near the view, with those too thin to see put together."""
    bands, ends = canvas.scene.bands, [band.end for band in canvas.scene.bands]
    place = bisect_right(ends, canvas.scale.day(-canvas.width))
    while place < len(bands) and (left := canvas.near(bands[place].start)) < 2 * canvas.width:
        within = bisect_right(ends, canvas.scale.day(left + _NARROWEST_CELL))
        after = max(place + 1, within)
        yield bands[place:after]
        place = after


def _label_cell(canvas: Canvas, band: Band, stretch: str, left: float, right: float) -> None:
    """Give the inertia as a number and, where there is room, as a word and a gauge too."""
    number = f"{band.inertia}{' ▲' if band.shift > 0 else ' ▼' if band.shift else ''}"
    room = right - left
    wanted = PLAIN.width(band.name) + _NAME_GAP if band.name else 0
    fitting = (it for it in (f"inertia {number}", number) if STRONG.width(it) + 12 + wanted <= room)
    text = next(fitting, number if STRONG.width(number) + 12 <= room else str(band.inertia))
    if room < 14:
        return
    x = left + min(8, (room - STRONG.width(text)) / 2)
    spot = canvas.spot(left, "mark", data_cell=written(band.start, canvas.scene.calendar))
    explain(spot, f"{stretch}: {inertia_words(band)}. High inertia resists change.")
    add(spot, "rect", "target", x=float(left), y=TOP, width=min(room, 110.0), height=32)
    canvas.label(spot, "inertia", text, STRONG, [(x, _INERTIA, "after")])
    _name_cell(canvas, spot, band.name, x + STRONG.width(text) + _NAME_GAP, right - 4)
    gauge = Box(x, _INERTIA + 9, x + MAX_INERTIA * _PIP, _INERTIA + 13)
    if gauge.right < right and canvas.floor.claim([gauge]):
        _draw_gauge(spot, gauge, band.inertia)


def _name_cell(canvas: Canvas, spot: Element, name: str, left: float, right: float) -> None:
    """Write as much of the name as there is room for, if that is enough to know it by."""
    cuts = (shortened(name, most) for most in range(len(name), min(len(name), _LEAST_NAME) - 1, -1))
    if name and (text := next((it for it in cuts if left + PLAIN.width(it) <= right), None)):
        canvas.label(spot, "cell-name", text, PLAIN, [(left, _INERTIA, "after")])


def _draw_gauge(spot: Element, box: Box, inertia: int) -> None:
    for classes, pips in (("gauge", MAX_INERTIA), ("gauge full", inertia)):
        add(spot, "path", classes, d=path("M", box.left, box.top + 2, "h", pips * _PIP - 1))


def draw_line(canvas: Canvas) -> None:
    """Draw today's line, and thicken it behind each wave that has rewritten what it passed."""
    layer, scene = canvas.stretch(), canvas.scene
    rewritten = [(crest.origin, crest.date) for crest in scene.crests if crest.changing]
    for classes, stretches in (("now", [(scene.past, scene.present)]), ("rewritten", rewritten)):
        lines = [
            path("M", canvas.near(start), canvas.line, "H", canvas.near(end))
            for start, end in stretches
            if canvas.crosses(start, end)
        ]
        add(layer, "path", classes, d=" ".join(lines))
