"""Putting the layers together as one SVG."""

from dataclasses import replace
from xml.etree.ElementTree import Element, tostring

from metanow.base.words import count
from metanow.dates import spoken
from metanow.views.picture.canvas import GUTTER, Canvas, add, days_that_fit, line_of, px
from metanow.views.picture.crests import draw_crests, label_crests, room_for
from metanow.views.picture.diamonds import draw_events
from metanow.views.picture.ground import draw_axis, draw_cells, draw_line
from metanow.views.picture.labels import Floor
from metanow.views.picture.lifelines import band_height, draw_lifelines
from metanow.views.picture.pins import draw_pins, draw_warnings
from metanow.views.picture.plans import draw_planned, label_planned
from metanow.views.picture.scale import Scale
from metanow.views.picture.scene import Scene, Trails
from metanow.views.picture.trails import draw_days, draw_trails

_STRIP_CUT_FROM = 320


def draw(scene: Scene, scale: Scale, height: int) -> Element:
    """Draw the part of the scene that the scale shows. Colours are left to a style sheet.

    `height` is the timescape's own. Any lifelines hang below that.
    """
    whole = height + band_height(scene)
    scene = replace(scene, trails=scene.trails.since(scene.meta_day - days_that_fit(height)))
    size = {"width": px(scale.width + GUTTER), "height": str(whole)}
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": "timescape", **size})
    svg.attrib |= {
        "viewBox": f"0 0 {size['width']} {whole}",
        "role": "img",
        "aria-label": summary(scene),
    }
    plot = add(svg, "svg", "plot", x=GUTTER, width=float(scale.width), height=whole)
    canvas = Canvas(scene, scale, height, plot, Floor(scale.width))
    draw_cells(canvas)
    draw_axis(canvas)
    draw_days(canvas, add(svg, "g", "gutter"))
    draw_trails(canvas)
    breakers = draw_crests(canvas)
    draw_line(canvas)
    landings = draw_planned(canvas)
    draw_events(canvas)
    # The travellers' names have first pick of the room above the line.
    flags = draw_pins(canvas, room_for(breakers))
    label_crests(canvas, breakers)
    draw_warnings(canvas, flags)
    label_planned(canvas, landings)
    draw_lifelines(canvas)
    return svg


def draw_strip(scene: Scene, scale: Scale) -> Element:
    """Draw only today's line and what stands on it."""
    bare = replace(scene, events=(), trails=Trails(scene.meta_day), lifelines=())
    svg = draw(bare, scale, _STRIP_CUT_FROM)
    height = line_of(_STRIP_CUT_FROM) + 12
    svg.attrib |= {"height": str(height), "viewBox": f"0 0 {svg.get('width')} {height}"}
    return svg


def written(svg: Element) -> str:
    return tostring(svg, encoding="unicode")


def summary(scene: Scene) -> str:
    return (
        f"The timescape on meta day {scene.meta_day}, "
        f"from {spoken(scene.past, scene.calendar)} to the present, "
        f"{spoken(scene.present, scene.calendar)}, with {count(len(scene.crests), 'wave')} and "
        f"{count(len(scene.pins), 'traveller')}."
    )
