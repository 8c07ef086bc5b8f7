"""Lifelines: a bar for each person or place, in a band under the timescape and on its axis."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from xml.etree.ElementTree import Element

from metanow.base.words import shortened
from metanow.dates import Day, spoken
from metanow.views.picture.canvas import SMALL, Canvas, Font, Place, add, explain, path
from metanow.views.picture.crests import came_from
from metanow.views.picture.scene import Bar, Bead, Crest, Lifeline, Scene

_HEAD, _ROW, _FOOT = 22, 28, 4
_WORDS, _BAR = 6, 20
"""How far below the top of a row its words and its bar are centred."""
_THICKNESS = 10
_BEADS_APART = 8
_NAME = Font(13)
_LONGEST_WORDS = 32
_CREST = "c 5 -2 5 -14 12 -14 c 3 0 5 2 4 4 c -2 -2 -5 -1 -5 3 c 0 3 0 5 1 7 Z"
_CREST_WIDTH = 14
_BEAD_CLASSES = {
    "original": "",
    "changed": "changed",
    "in question": "questioned",
    "did not happen": "changed",
}


def band_height(scene: Scene) -> int:
    return _HEAD + _ROW * len(scene.lifelines) + _FOOT if scene.lifelines else 0


def heading(scene: Scene) -> str:
    if scene.seen_from:
        return f"Lifelines, as seen from {scene.seen_from[1]}"
    return "Lifelines, as each date has them"


def bar_words(line: Lifeline, bar: Bar) -> str:
    """Return "alive", "ruled by Kord (changed)" or "never born (lost)"."""
    marks = filter(
        None, ("" if bar.state == "same" else bar.state, "in question" if bar.in_doubt else "")
    )
    words = bar.words or ("alive" if line.person else "exists")
    return f"{words} ({said})" if (said := ", ".join(marks)) else words


def bar_dates(scene: Scene, bar: Bar) -> str:
    last = spoken(min(bar.stop, _last_day(scene)), scene.calendar)
    return (
        f"until {last}" if bar.start is None else f"{spoken(bar.start, scene.calendar)} to {last}"
    )


def draw_lifelines(canvas: Canvas) -> None:
    """Draw the band below the canvas's own height."""
    if not canvas.scene.lifelines:
        return
    top, bottom = canvas.height + _HEAD, canvas.height + band_height(canvas.scene) - 1
    _draw_ground(canvas, top - 4, bottom)
    _draw_heading(canvas)
    for place, line in enumerate(canvas.scene.lifelines):
        classes = "mark lifeline" if line.person else "mark lifeline place"
        row = add(canvas.plot, "g", classes, data_person=line.id)
        _draw_row(replace(canvas, plot=row), line, top + place * _ROW)


def _last_day(scene: Scene) -> Day:
    return scene.seen_from[0] if scene.seen_from else scene.present


def _draw_heading(canvas: Canvas) -> None:
    mark = add(canvas.plot, "g", "mark", data_lifelines="choose")
    explain(mark, f"{heading(canvas.scene)}. A dashed ghost is what was lost.")
    y = canvas.height + 9
    crests = sorted(canvas.scale.x(it.date) for it in _crests(canvas.scene))
    texts = (heading(canvas.scene), shortened(heading(canvas.scene), 36), "Lifelines")
    for x, text in product((4, *(it + _CREST_WIDTH for it in crests if it > 0)), texts):
        width = SMALL.width(text)
        clear = not any(x - _CREST_WIDTH < it < x + width + _CREST_WIDTH for it in crests)
        if clear and canvas.label(mark, "gap", text, SMALL, [(x, y, "after")]):
            add(mark, "rect", "target", x=x - 4, y=y - 9, width=width + 8, height=18)
            return


def _crests(scene: Scene) -> list[Crest]:
    return [it for it in scene.crests if it.changing and not scene.seen_from]


def _draw_ground(canvas: Canvas, top: float, bottom: float) -> None:
    """Carry down from above the travellers, the present, and the waves that change anything."""
    scene, layer = canvas.scene, canvas.stretch()
    last = _last_day(scene)
    _rect(canvas, layer, "lives", None, last, top, bottom - top)
    crests = _crests(scene)
    wakes = [
        path("M", canvas.near(it.origin), top, "H", canvas.near(it.date), "V", bottom)
        + path(" H", canvas.near(it.origin), "Z")
        for it in crests
        if canvas.crosses(it.origin, it.date)
    ]
    add(layer, "path", "wake over-lives", d=" ".join(wakes))
    pins = sorted((it for it in scene.pins if it.date <= last), key=lambda it: it.date)
    for pin, *_ in canvas.huddles(pins, lambda it: it.date, 4):
        x = canvas.scale.x(pin.date)
        stem = path("M", x, top, "V", bottom)
        add(canvas.spot(x, f"who-{pin.colour}"), "path", "stem faint", d=stem)
    if canvas.scale.shows(last):
        x = canvas.scale.x(last)
        add(canvas.spot(x), "path", "edge", d=path("M", x, top, "V", bottom))
    for *_, crest in canvas.huddles(crests, lambda it: it.date, 14):
        x = canvas.scale.x(crest.date)
        spot = canvas.spot(x, "changing", data_from=came_from(canvas, crest.date))
        add(spot, "path", "stem", d=path("M", x, top, "V", bottom))
        add(spot, "path", "crest", d=path("M", x - 12, top, _CREST))


def _draw_row(canvas: Canvas, line: Lifeline, top: float) -> None:
    told = [f"{bar_words(line, it)}, {bar_dates(canvas.scene, it)}" for it in line.bars[-4:]]
    explain(canvas.plot, f"{line.name}: {'; '.join(told) or line.absence}.")
    add(canvas.plot, "rect", "target", x=0, y=top, width=float(canvas.width), height=_ROW - 1)
    layer, y = canvas.stretch(), top + _BAR
    shown = [it for it in line.bars if _in_view(canvas, it)]
    for bar in line.bars:
        classes = f"life {bar.state}{' doubted' if bar.in_doubt else ''}"
        _rect(canvas, layer, classes, bar.start, bar.stop, y - _THICKNESS / 2, _THICKNESS)
        if bar.state == "lost" and not canvas.scene.seen_from:
            _draw_vanishing(canvas, layer, bar, y)
    for huddle in canvas.huddles(line.beads, lambda it: it.date, _BEADS_APART):
        _draw_bead(canvas, max(huddle, key=lambda it: it.state != "original"), y)
    _label_row(canvas, line, shown, top + _WORDS)


def _in_view(canvas: Canvas, bar: Bar) -> bool:
    return _left(canvas, bar.start) <= canvas.width and canvas.near(bar.stop) >= 0


def _left(canvas: Canvas, start: Day | None) -> float:
    return -canvas.width if start is None else canvas.near(start)


def _rect(
    canvas: Canvas,
    layer: Element,
    classes: str,
    start: Day | None,
    stop: Day,
    y: float,
    tall: float,
) -> Element:
    """However short the time, there is something to see."""
    left, right = _left(canvas, start), canvas.near(min(stop, _last_day(canvas.scene)))
    size = {"width": float(max(right - left, 2)), "height": float(tall)}
    return add(layer, "rect", classes, x=float(left), y=float(y), rx=_THICKNESS // 2, **size)


def _draw_vanishing(canvas: Canvas, layer: Element, bar: Bar, y: float) -> None:
    """Leave an unseen bar where a wave ran last night, for the browser to wipe away with it."""
    for run in canvas.scene.trails.runs:
        start = run.start if bar.start is None else max(run.start, bar.start)
        stop = min(run.end, bar.stop)
        before, length = canvas.near(run.start), canvas.near(run.end) - canvas.near(run.start)
        if run.day == canvas.scene.meta_day and start < stop and length > 2:
            wiped = _rect(
                canvas, layer, "life vanishing", start, stop, y - _THICKNESS / 2, _THICKNESS
            )
            shares = ((canvas.near(day) - before) / length for day in (start, stop))
            wiped.set("data-wiped", " ".join(f"{share:.3f}" for share in shares))


def _draw_bead(canvas: Canvas, bead: Bead, y: float) -> None:
    x = canvas.scale.x(bead.date)
    spot = canvas.spot(x, _BEAD_CLASSES[bead.state])
    explain(spot, bead.words if bead.state == "original" else f"{bead.words} ({bead.state})")
    if bead.state == "did not happen":
        add(spot, "circle", "bead struck", cx=x, cy=float(y), r=5.5)
        add(spot, "path", "stem", d=path("M", x - 3, y - 3, "l 6 6 m 0 -6 l -6 6"))
    else:
        add(spot, "path", "bead", d=path("M", x, y - 5.5, "l 4.5 5.5 l -4.5 5.5 l -4.5 -5.5 Z"))


def _label_row(canvas: Canvas, line: Lifeline, bars: list[Bar], y: float) -> None:
    """The name has first pick of the room, and then whatever has changed."""
    name = shortened(line.name, min(_LONGEST_WORDS, int(canvas.width) // _NAME.size))
    start = max(_left(canvas, bars[0].start), 4) if bars else 4
    x = min(start, canvas.width - _NAME.width(name) - 1)
    spot = canvas.spot(x)
    canvas.label(spot, "person", name, _NAME, [(x, y, "after")])
    after_name = x + _NAME.width(name) + 3
    if not line.bars:
        canvas.label(spot, "title", line.absence, SMALL, [(after_name, y, "after")])
    for bar in sorted(bars, key=lambda it: it.state == "same"):
        if text := shortened(bar.words, _LONGEST_WORDS) or ("in question" if bar.in_doubt else ""):
            plain = bar.state == "same" and not bar.in_doubt
            left = max(_left(canvas, bar.start), 4)
            places = _places(left, canvas.near(bar.stop), after_name, y, crowding=not plain)
            canvas.label(
                canvas.spot(left, "" if plain else "changed"), "title", text, SMALL, places
            )


def _places(
    left: float, right: float, after_name: float, y: float, *, crowding: bool
) -> Iterator[Place]:
    """Words start over their own bar, unless they matter enough to be `crowding` the next one."""
    if left >= after_name or after_name < right or crowding:
        yield max(left, after_name), y, "after"
    if crowding:
        yield right, y, "before"
        yield left - _NAME.size, y, "before"
