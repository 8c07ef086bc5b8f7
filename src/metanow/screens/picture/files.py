"""The picture as a file that needs nothing beside it."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Literal
from xml.etree.ElementTree import Element

from markupsafe import Markup

from metanow.base.errors import MetanowError
from metanow.base.words import shortened
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.general import view_on
from metanow.campaign.history.viewpoint import read_viewpoint
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of, spoken
from metanow.rules.history.entities.names import ids_of
from metanow.screens.picture.sheet import gm_sheet
from metanow.views.picture.canvas import GUTTER, Font, add, write
from metanow.views.picture.drawing import draw, written
from metanow.views.picture.framing import Frame, framed
from metanow.views.picture.lives import with_lifelines
from metanow.views.picture.scale import Scale, Spacing
from metanow.views.picture.scene import Scene
from metanow.views.picture.surveying import survey

Theme = Literal["light", "dark"]

_MARGIN = 16
_HEADING = 52
_TITLE = Font(20)


def saved_picture(
    snapshot: Snapshot,
    *,
    sheet: bool = False,
    first: str | None = None,
    last: str | None = None,
    meta_day: int | None = None,
    spacing: Spacing | None = None,
    theme: Theme = "light",
    width: int = Frame.width,
    height: int = Frame.height,
    lifelines: Sequence[str] | None = None,
    seen_from: str | None = None,
) -> str:
    """Return the picture as SVG, or the GM's sheet as a web page that is ready to print."""
    if snapshot.about.game not in WITH_TIMESCAPE:
        raise MetanowError("wrong_game", "Dream has no timescape to draw. Pick another campaign.")
    view = view_on(snapshot, meta_day)
    start, end = (None if it is None else read_place(view, it) for it in (first, last))
    if start is not None and end is not None and end < start:
        calendar = calendar_of(view)
        raise MetanowError(
            "bad_date", f"{spoken(start, calendar)} is after {spoken(end, calendar)}. Swap them."
        )
    frame = Frame(width, height, spacing, start, end)
    scene, scale = framed(view, survey(view, snapshot.log), frame)
    names = [lifelines] if isinstance(lifelines, str) else lifelines
    viewpoint = read_viewpoint(view, seen_from) if seen_from else None
    scene = with_lifelines(view, scene, None if names is None else ids_of(view, names), viewpoint)
    if not sheet:
        return svg_file(scene, scale, height, theme)
    # Jinja takes a while to load, and a picture alone has no use for it.
    from metanow.screens.templating import environment, in_calendar

    styles = "".join(coloured(name, "light") for name in ("timescape", "key", "sheet"))
    page = in_calendar(environment([]), scene.calendar).get_template("picture/sheet_file.html")
    return page.render(gm_sheet(view, scene, scale, height), styles=Markup(styles))


def svg_file(scene: Scene, scale: Scale, height: int, theme: Theme) -> str:
    """Return the picture on paper of its own, under the campaign's title."""
    drawing = draw(scene, scale, height)
    wide, tall = (int(drawing.attrib[side]) + _MARGIN for side in ("width", "height"))
    size = {"width": wide, "height": tall + _HEADING}
    svg = Element("svg", drawing.attrib | {name: str(length) for name, length in size.items()})
    svg.set("viewBox", "0 0 {width} {height}".format(**size))
    add(svg, "title").text = scene.title
    add(svg, "style").text = coloured("timescape", theme)
    add(svg, "rect", "paper", **size)
    title = shortened(scene.title, max(4, int(scale.width) // _TITLE.size - 10))
    write(svg, "headline", f"{title} · meta day {scene.meta_day}", _TITLE, GUTTER, _HEADING / 2)
    add(svg, "g", transform=f"translate(0 {_HEADING})").extend(drawing)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{written(svg)}\n'


@cache
def coloured(style_sheet: str, theme: Theme) -> str:
    """Return a style sheet with the theme's values written in: drawing programs know no `var`."""
    both = _static("theme.css")
    # The light theme's values come second, and so replace the dark ones.
    source = both if theme == "light" else both.partition("@media")[0]
    values = dict(re.findall(r"(--[\w-]+): ([^;]+);", source))
    rules = re.sub(r"/\*.*?\*/\n*", "", _static(f"picture/{style_sheet}.css"), flags=re.DOTALL)
    return re.sub(r"var\((--[\w-]+)\)", lambda found: values[found[1]], rules)


def _static(name: str) -> str:
    return files("metanow.screens").joinpath("static", *name.split("/")).read_text(encoding="utf-8")
