"""Waves, as crests that are as tall as they are strong."""

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from metanow.base.words import count, sentence
from metanow.dates import Calendar, Day, spoken
from metanow.rules.waves.rolls import MAX_STRENGTH
from metanow.views.picture.axis import rough_length
from metanow.views.picture.canvas import (
    SMALL,
    STRONG,
    TOP,
    Canvas,
    Font,
    Place,
    add,
    box_at,
    explain,
    path,
)
from metanow.views.picture.labels import Box
from metanow.views.picture.scene import Crest

_NARROW = 500
_CALM = 16
_HUDDLE, _ROOM = 16, 44
_STRENGTH = Font(14, bold=True)


@dataclass(frozen=True)
class Breaker:
    """One drawn crest: the `chief` of waves that stand too close together to be drawn apart."""

    waves: Sequence[Crest]
    chief: Crest
    spot: Element
    body: tuple[Box, Box]
    """The boxes that cover its upper and lower halves."""


def draw_crests(canvas: Canvas) -> list[Breaker]:
    """Draw the crests, the strongest first so that it hides no other. Labels come later."""
    huddles = canvas.huddles(canvas.scene.crests, lambda crest: crest.date, _HUDDLE, _ROOM)
    _draw_headings(canvas, [_chief(huddle) for huddle in huddles])
    _draw_fallen(canvas)
    huddles.sort(key=lambda huddle: -_chief(huddle).strength)
    return [_draw_huddle(canvas, huddle) for huddle in huddles]


def room_for(breakers: Sequence[Breaker]) -> list[Box]:
    """Return the space that these crests and their strengths would like left clear."""
    tops = [it.body[0]._replace(top=it.body[0].top - 19) for it in breakers]
    return tops + [it.body[1] for it in breakers]


def label_crests(canvas: Canvas, breakers: Sequence[Breaker]) -> None:
    bodies = [box for breaker in breakers for box in breaker.body]
    for place, breaker in enumerate(breakers, 1):
        in_front = [it.body[1]._replace(left=it.body[1].left - 12) for it in breakers[place:]]
        _label_strength(canvas, breaker, bodies, in_front)
    for breaker in breakers:
        _label_crowd(canvas, breaker, bodies)
    canvas.floor.taken.extend(bodies)


def wave_words(crest: Crest, calendar: Calendar) -> str:
    return (
        f"{sentence(crest.label)}: strength {crest.strength}, on {spoken(crest.date, calendar)}. "
        f"{heading_words(crest, calendar)}"
    ).strip()


def heading_words(crest: Crest, calendar: Calendar) -> str:
    if crest.pinned:
        return "Pinned: it moves a day at a time."
    if crest.tomorrow is None:
        return ""
    return (
        f"Tonight it runs {rough_length(crest.tomorrow - crest.date, calendar)}, "
        f"to {spoken(crest.tomorrow, calendar)}."
    )


def came_from(canvas: Canvas, date: Day) -> float | None:
    """Return the x from which last night's move came to this date, for the page to replay."""
    today = canvas.scene.meta_day
    starts = [run.start for run in canvas.scene.trails.runs if (run.day, run.end) == (today, date)]
    return canvas.near(min(starts)) if starts else None


def _chief(huddle: Sequence[Crest]) -> Crest:
    return max(huddle, key=lambda crest: (crest.strength, crest.changing, not crest.pinned))


def _height(canvas: Canvas, strength: int) -> float:
    tallest = canvas.line - TOP - 60
    return _CALM + (tallest - _CALM) * strength / MAX_STRENGTH


def _draw_huddle(canvas: Canvas, huddle: Sequence[Crest]) -> Breaker:
    chief = _chief(huddle)
    x, height = canvas.scale.x(chief.date), _height(canvas, chief.strength)
    classes = "mark wave changing" if chief.changing else "mark wave"
    spot = canvas.spot(x, classes, data_from=came_from(canvas, chief.date))
    calendar = canvas.scene.calendar
    if len(huddle) == 1:
        spot.set("data-wave", chief.id)
        explain(spot, wave_words(chief, calendar))
    else:
        spot.set("data-zoom", f"{huddle[0].date} {huddle[-1].date}")
        within = rough_length(huddle[-1].date - huddle[0].date, canvas.scene.calendar)
        explain(spot, f"{len(huddle)} waves within {within}. {wave_words(chief, calendar)}")
        _draw_shape(canvas, spot, "crest behind", x - 7, height * 0.8)
    top = canvas.line - height
    add(spot, "rect", "target", x=x - 24, y=top - 18, width=32, height=height + 18)
    _draw_shape(canvas, spot, "crest", x, height)
    back, lip = _spread(canvas, height)
    waist = canvas.line - height / 2
    body = Box(x - back * 0.55, top, x + lip, waist), Box(x - back * 0.8, waist, x, canvas.line)
    return Breaker(huddle, chief, spot, body)


def _above(canvas: Canvas, breaker: Breaker, rise: int) -> list[Place]:
    """Return places over a crest, with those that no traveller's stem runs through first."""
    x, y = canvas.scale.x(breaker.chief.date), breaker.body[0].top - rise
    places: list[Place] = [(x - 2, y, "over"), (x - 6, y, "before"), (x + 8, y, "after")]
    stems = [stem for stem in canvas.stems if abs(stem.left - x) < 24]
    boxes = {(at, y, side): box_at(at, y, 12, 1, side) for at, y, side in places}
    return sorted(places, key=lambda place: any(map(boxes[place].touches, stems)))


def _label_strength(
    canvas: Canvas, breaker: Breaker, bodies: Sequence[Box], in_front: Sequence[Box]
) -> None:
    """With no room above it, a crest carries its strength on its back, if that is not hidden."""
    chief, spot, text = breaker.chief, breaker.spot, str(breaker.chief.strength)
    if not chief.strength:
        if len(breaker.waves) == 1 and not chief.pinned:
            canvas.label(spot, "strength", text, SMALL, _above(canvas, breaker, 9), bodies)
    elif not canvas.label(spot, "strength", text, _STRENGTH, _above(canvas, breaker, 10), bodies):
        back = breaker.body[1]
        place: Place = (back.left * 0.52 + back.right * 0.48, back.bottom - 11, "over")
        canvas.label(spot, "strength carried", text, STRONG, [place], in_front)


def _label_crowd(canvas: Canvas, breaker: Breaker, bodies: Sequence[Box]) -> None:
    if (waves := len(breaker.waves)) > 1:
        places = _above(canvas, breaker, 27 if breaker.chief.strength else 9)
        texts = count(waves, "wave"), f"×{waves}"
        for text in texts[1:] if canvas.width < _NARROW else texts:
            if canvas.label(breaker.spot, "crowd", text, SMALL, places, bodies):
                return


def _spread(canvas: Canvas, height: float) -> tuple[float, float]:
    """Return how far a crest reaches behind its date, and how far its lip hangs over."""
    stoutness = height * (0.6 if canvas.width < _NARROW else 1)
    return 10 + stoutness * 0.62, 3 + stoutness * 0.13


def _draw_shape(canvas: Canvas, spot: Element, classes: str, x: float, height: float) -> None:
    """A long back, and a lip that curls over the date that the wave has reached."""
    back, lip = _spread(canvas, height)
    curves = (
        ("M", (-back, 0)),
        ("C", (-back * 0.62, 0.22), (-back * 0.62, 1), (-back * 0.08, 1)),
        ("C", (lip * 0.6, 1), (lip * 1.15, 0.9), (lip, 0.74)),
        ("C", (lip * 0.5, 0.86), (-back * 0.16, 0.86), (-back * 0.16, 0.55)),
        ("C", (-back * 0.16, 0.3), (-back * 0.1, 0.1), (0, 0)),
    )
    outline = " ".join(
        path(verb, *(it for across, up in points for it in (x + across, canvas.line - height * up)))
        for verb, *points in curves
    )
    add(spot, "path", classes, d=outline)


def _draw_headings(canvas: Canvas, crests: Sequence[Crest]) -> None:
    """Point from each wave to where it will be tomorrow, if that is far enough to see."""
    layer, y = canvas.stretch(), canvas.line - 8
    for crest in crests:
        if crest.tomorrow is None:
            continue
        start, end = canvas.scale.x(crest.date), canvas.near(crest.tomorrow)
        if end - start >= 14:
            classes = "heading changing" if crest.changing else "heading"
            add(layer, "path", f"{classes} dotted", d=path("M", start + 3, y, "H", end - 3))
            add(canvas.spot(end), "path", classes, d=path("M", end - 6, y - 4, "l 4 4 l -4 4"))


def _draw_fallen(canvas: Canvas) -> None:
    """Add the waves lost last night. They show only while the page replays it."""
    lost = [it for it in canvas.scene.trails.clashes if it.run.day == canvas.scene.meta_day]
    lost = sorted((it for it in lost if it.kind == "overrun"), key=lambda clash: clash.date)
    for clash, *_ in canvas.huddles(lost, lambda clash: clash.date, _HUDDLE):
        x = canvas.scale.x(clash.date)
        share = (clash.date - clash.run.start) / (clash.run.end - clash.run.start)
        spot = canvas.spot(x, "wave fallen", data_falls=f"{share:.2f}")
        _draw_shape(canvas, spot, "crest", x, _height(canvas, clash.strength))
