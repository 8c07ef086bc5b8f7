"""The screens for the picture. They show secrets, so all that draw it are the host's."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from metanow.base.errors import MetanowError
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.picture.preview import JumpPreview, preview_jump
from metanow.dates import Calendar, calendar_of, spoken
from metanow.rules.history.entities.names import has_entities
from metanow.rules.waves.timescape import find_traveller
from metanow.rules.waves.travel import reach
from metanow.screens.picture import lifelines
from metanow.screens.picture.looking import Look, decimal, look
from metanow.screens.picture.sheet import gm_sheet
from metanow.screens.screen import Context, PageRequest, Part, Screen, sees_all
from metanow.views.picture.aiming import date_under, tell_preview
from metanow.views.picture.canvas import GUTTER
from metanow.views.picture.drawing import draw, draw_strip, written
from metanow.views.picture.framing import HEIGHTS
from metanow.views.picture.lifelines import band_height
from metanow.views.picture.scale import FEWEST_DAYS
from metanow.views.picture.scene import JumpAim
from metanow.views.picture.tables import tables


def _drawing(page: PageRequest) -> Context:
    seen, x = look(page), decimal(page, "at")
    aim, preview = (
        (None, {}) if x is None else _dragged(seen, page.text("who"), x, calendar_of(page.view))
    )
    scene, scale = replace(seen.scene, aim=aim), seen.scale
    facts = {
        "revision": page.snapshot.revision,
        "today": scene.meta_day,
        "spacing": scale.spacing,
        "start": scale.start,
        "end": scale.end,
        "gutter": GUTTER,
        "width": scale.width,
        "lowest": scale.room[0],
        "highest": scale.room[1],
        "deepest": max(1, (scale.end - scale.start) / FEWEST_DAYS),
        "people": int(has_entities(seen.view)),
        "least": HEIGHTS[0] + band_height(scene),
    }
    # On a page the lifelines take their room from the timescape, for as long as it can spare any.
    height = max(HEIGHTS[0], seen.height - band_height(scene))
    return {"svg": Markup(written(draw(scene, scale, height))), "facts": facts, **preview}


def _dragged(seen: Look, name: str, x: float, calendar: Calendar) -> tuple[JumpAim | None, Context]:
    """Aim a traveller who has been dragged to `x`. Dropped where they stood, they stay."""
    to = date_under(seen.scene, seen.scale, x, reach(seen.view, find_traveller(seen.view, name)))
    try:
        return _aiming(seen, preview_jump(seen.view, name, spoken(to, calendar)), calendar)
    except MetanowError:
        return None, {}


def _preview(page: PageRequest) -> Context:
    """The jump dialog hides the picture, so it has a strip of its own: today's line alone."""
    seen = look(replace(page, query={"width": page.text("width")}))
    aim, preview = _typed(seen, page.text("who"), page.text("to"), calendar_of(page.view))
    return {
        "strip": Markup(written(draw_strip(replace(seen.scene, aim=aim), seen.scale))),
        **preview,
    }


def _typed(seen: Look, name: str, to: str, calendar: Calendar) -> tuple[JumpAim | None, Context]:
    """The date field itself says what is wrong with a date that cannot be read."""
    try:
        return _aiming(seen, preview_jump(seen.view, name, to), calendar) if to else (None, {})
    except MetanowError as refusal:
        unread = refusal.code in ("bad_date", "ambiguous_date")
        return None, {} if unread else {"refused": refusal.message}


def _aiming(seen: Look, preview: JumpPreview, calendar: Calendar) -> tuple[JumpAim, Context]:
    pin = next(pin for pin in seen.scene.pins if pin.name == preview.traveller.name)
    aim = JumpAim(pin, preview.to, preview.reach, preview.refusal is None)
    return aim, {"told": tell_preview(preview, calendar)}


def _tables(page: PageRequest) -> Context:
    scene = look(page).scene
    return {"tables": tables(scene), "bygone": scene.bygone}


def _sheet(page: PageRequest) -> Context:
    seen = look(page)
    return gm_sheet(seen.view, seen.scene, seen.scale, seen.height)


_screen = partial(Screen, audience="host", games=WITH_TIMESCAPE)

PART = Part(
    screens=[
        _screen("picture", template="picture/drawing.html", context=_drawing),
        _screen("picture-tables", template="picture/tables.html", context=_tables),
        _screen(
            "picture-key",
            template="picture/key.html",
            context=lambda page: {"people": has_entities(page.view)},
        ),
        _screen("lifelines", template="picture/lifelines.html", context=lifelines.dialog),
        _screen("pick-lifelines", template="picture/pick_lifelines.html", context=lifelines.picks),
        Screen(
            "read-viewpoint",
            "everyone",
            "reading.html",
            lifelines.viewpoint_reading,
            WITH_TIMESCAPE,
            when=sees_all,
        ),
        _screen(
            "pick-day",
            template="picture/pick_day.html",
            context=lambda page: {"today": page.today},
        ),
        _screen("preview-jump", template="picture/typed_jump.html", context=_preview),
        _screen("gm-sheet", template="picture/sheet_page.html", context=_sheet),
    ],
)
