"""Above the line: the jumps that plans will make."""

from xml.etree.ElementTree import Element

from metanow.views.picture.canvas import SMALL, Canvas, Place, add, explain
from metanow.views.picture.scene import PlannedJump
from metanow.views.picture.trails import draw_leap
from metanow.views.waves.cards import when

_MOST_JUMPS = 30
_HIGHEST_ARC = 56

Landing = tuple[PlannedJump, Element]


def draw_planned(canvas: Canvas) -> list[Landing]:
    """Draw the soonest jumps as dotted arcs, and return the landings that are in view."""
    seen = [it for it in canvas.scene.planned if canvas.crosses(it.start, it.end)]
    landings = []
    for jump in seen[:_MOST_JUMPS]:
        classes = f"planned who-{jump.colour}"
        draw_leap(canvas, canvas.stretch(classes), jump.start, jump.end, canvas.line, _HIGHEST_ARC)
        if canvas.scale.shows(jump.end):
            spot = canvas.spot(canvas.scale.x(jump.end), f"mark {classes}")
            explain(spot, jump.words)
            add(spot, "circle", "foot", cx=canvas.scale.x(jump.end), cy=canvas.line, r=6)
            landings.append((jump, spot))
    return landings


def label_planned(canvas: Canvas, landings: list[Landing]) -> None:
    for jump, spot in landings:
        x, y = canvas.scale.x(jump.end), canvas.line
        places: list[Place] = [(x, y - 18, "over"), (x - 8, y - 18, "before"), (x, y - 32, "over")]
        canvas.label(spot, "name", when(jump.in_days), SMALL, places, canvas.stems)
