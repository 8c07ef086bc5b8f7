"""Below the line: the earlier meta days, each wave's trail and each traveller's path."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import atan2, degrees
from xml.etree.ElementTree import Element

from metanow.dates import Calendar, Day, spoken
from metanow.rules.waves.records import PRESENT
from metanow.views.picture.canvas import (
    GUTTER,
    PLAIN,
    SMALL,
    STRONG,
    Canvas,
    add,
    explain,
    path,
    write,
)
from metanow.views.picture.scene import Clash, Leg, Run

Point = tuple[float, float]

_MOST_MARKS = 120


def draw_days(canvas: Canvas, gutter: Element) -> None:
    """Rule and number the days. A number picks its day."""
    scene, rules = canvas.scene, []
    today = "then" if scene.bygone else "now"
    write(gutter, "today before", today, STRONG, GUTTER - 4, canvas.line)
    for day in range(scene.trails.first_day, scene.meta_day):
        y = canvas.row(day)
        rules.append(path("M", 0, y, "H", canvas.width))
        mark = add(gutter, "g", "mark", data_day=day)
        explain(mark, f"Meta day {day}, as it ended.")
        add(mark, "rect", "target", x=0, y=y - 9, width=GUTTER, height=18)
        write(mark, "day before", str(day), SMALL, GUTTER - 7, y)
    if not rules and not scene.bygone:
        x, y = canvas.width / 2, (canvas.line + 60 + canvas.bottom) / 2
        canvas.label(
            canvas.plot, "", "Each meta day will leave its trails here.", PLAIN, [(x, y, "over")]
        )
    add(canvas.plot, "path", "rule", d=" ".join(rules))


def draw_trails(canvas: Canvas) -> None:
    trails = canvas.scene.trails
    last_night = [it for it in trails.runs if it.day == canvas.scene.meta_day]
    dense = sum(canvas.crosses(run.start, run.end) for run in last_night) > canvas.width / 16
    layer = canvas.stretch("trails dense" if dense else "trails")
    wakes = [_wake(canvas, run) for run in trails.runs if run.strength]
    add(layer, "path", "wake", d=" ".join(dict.fromkeys(filter(None, wakes))))
    strokes: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for classes, start, end in _strokes(canvas):
        if clipped := _clipped(canvas, start, end):
            (x1, y1), (x2, y2) = clipped
            # Whole pixels, so that of many trails in one place only one is drawn.
            strokes[classes][path("M", round(x1), y1, "L", round(x2), y2)] = None
    for classes, lines in sorted(strokes.items(), reverse=True):
        add(layer, "path", classes, d=" ".join(lines))
    _draw_paths(canvas, layer, trails.legs)
    seen = [clash for clash in trails.clashes if canvas.scale.shows(clash.date)]
    for clash in seen[:_MOST_MARKS]:
        _draw_clash(canvas, clash)


def draw_leap(canvas: Canvas, layer: Element, start: Day, end: Day, y: float, most: float) -> None:
    """Draw a jump as an arc over its day, with an arrowhead where it lands."""
    left, right = canvas.near(start), canvas.near(end)
    if abs(right - left) < 8:
        return
    rise, lean = min(most, 6 + abs(right - left) * 0.16), (right - left) * 0.15
    curve = path("M", left, y, "C", left + lean, y - rise, right - lean, y - rise, right, y)
    add(layer, "path", "leap", d=curve)
    turn = path("translate(", right, y, ") rotate(", degrees(atan2(rise * 0.85, lean * 1.3)), ")")
    spot = canvas.spot(right, layer.get("class", ""))
    add(spot, "path", "arrow", d="M -4 0 l -7 -3.5 v 7 Z", transform=turn)


def jump_words(leg: Leg, calendar: Calendar) -> str:
    return f"{leg.name} jumped from {spoken(leg.start, calendar)} to {spoken(leg.end, calendar)}."


def _strokes(canvas: Canvas) -> Iterator[tuple[str, Point, Point]]:
    x, row = canvas.scale.x, canvas.row
    for run in canvas.scene.trails.runs:
        classes = "trail edge" if run.wave == PRESENT else _trail_classes(run.strength)
        yield classes, (x(run.start), row(run.day - 1)), (x(run.end), row(run.day))
    for clash in canvas.scene.trails.clashes:
        if clash.kind == "overrun":
            meeting = _meeting(canvas, clash)
            yield _trail_classes(clash.strength), (meeting[0], row(clash.run.day - 1)), meeting


def _trail_classes(strength: int) -> str:
    return f"trail changing weight-{(strength + 2) // 3}" if strength else "trail faint"


def _meeting(canvas: Canvas, clash: Clash) -> Point:
    """Return where the mover's trail crosses the date of the clash."""
    run = clash.run
    start, x, end = map(canvas.scale.x, (run.start, clash.date, run.end))
    share = (x - start) / (end - start) if end > start else 1
    return x, canvas.row(run.day - 1) + share * (canvas.row(run.day) - canvas.row(run.day - 1))


def _clipped(canvas: Canvas, start: Point, end: Point) -> tuple[Point, Point] | None:
    """Cut a line that runs rightwards down to the part that is near the view."""
    (x1, y1), (x2, y2) = start, end
    if x2 < -canvas.width / 2 or x1 > canvas.width * 1.5:
        return None
    if x1 == x2:
        return start, end
    slope, left, right = (y2 - y1) / (x2 - x1), max(x1, -canvas.width), min(x2, 2 * canvas.width)
    return (left, y1 + slope * (left - x1)), (right, y1 + slope * (right - x1))


def _wake(canvas: Canvas, run: Run) -> str:
    """Outline the time between a wave's origin and its trail: what it had rewritten by then."""
    if (
        not canvas.crosses(run.origin, run.end)
        or canvas.near(run.end) - canvas.near(run.origin) < 1
    ):
        return ""
    below, above, origin = canvas.row(run.day - 1), canvas.row(run.day), canvas.near(run.origin)
    edge = _clipped(canvas, (canvas.scale.x(run.start), below), (canvas.scale.x(run.end), above))
    start, end = edge or ((canvas.near(run.start), below), (canvas.near(run.end), above))
    corners = (origin, below, start[0], below, *start, *end, end[0], above, origin, above)
    return path("M", *corners, "Z")


def _draw_paths(canvas: Canvas, layer: Element, legs: Iterable[Leg]) -> None:
    stays: defaultdict[int, dict[str, None]] = defaultdict(dict)
    jumps = []
    for leg in legs:
        if not canvas.crosses(leg.start, leg.end):
            continue
        if leg.jump:
            jumps.append(leg)
        else:
            start = canvas.near(leg.start), canvas.row(leg.day - 1)
            end = canvas.near(leg.end), canvas.row(leg.day)
            stays[leg.colour][path("M", *start, "L", *end)] = None
    for colour, lines in stays.items():
        add(layer, "path", f"stay who-{colour}", d=" ".join(lines))
    calendar = canvas.scene.calendar
    for leg in jumps[:_MOST_MARKS]:
        y, classes = canvas.row(leg.day), f"who-{leg.colour}"
        # Yesterday's row lies just under the events' labels, so its arcs keep low.
        age = canvas.scene.meta_day - leg.day
        headroom = {0: 44, 1: 16}.get(age) or min(26, y - canvas.row(leg.day + 1))
        draw_leap(canvas, add(layer, "g", classes), leg.start, leg.end, y, headroom)
        if age and canvas.scale.shows(leg.end):
            x = canvas.scale.x(leg.end)
            spot = canvas.spot(x, f"mark {classes}", data_day=leg.day)
            explain(spot, f"Day {leg.day}: {jump_words(leg, calendar)}")
            add(spot, "circle", "foot", cx=x, cy=y, r=4)


def _draw_clash(canvas: Canvas, clash: Clash) -> None:
    x, y = _meeting(canvas, clash)
    today = clash.run.day == canvas.scene.meta_day
    classes = f"mark clash{' changing' if clash.run.strength else ''}"
    spot = canvas.spot(x, classes, data_day=None if today else clash.run.day)
    explain(spot, f"Day {clash.run.day}: {clash.words}")
    if clash.kind == "overrun":
        add(spot, "circle", "target", cx=x, cy=y, r=8)
        add(spot, "path", "cross", d=path("M", x - 4, y - 4, "l 8 8 m 0 -8 l -8 8"))
    else:
        add(spot, "circle", "burst fresh" if today else "burst", cx=x, cy=y, r=10 if today else 7)
