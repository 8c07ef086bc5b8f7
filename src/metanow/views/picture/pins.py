"""What stands on the line: the present, the travellers, and a jump that is being aimed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from metanow.base.words import listed, sentence, shortened
from metanow.dates import Calendar, spoken
from metanow.views.picture.canvas import (
    SMALL,
    STRONG,
    TOP,
    Canvas,
    Place,
    add,
    box_at,
    explain,
    path,
    write,
)
from metanow.views.picture.crests import came_from
from metanow.views.picture.labels import Box
from metanow.views.picture.scene import JumpAim, Leg, Pin, Scene, Threat
from metanow.views.picture.trails import draw_leap
from metanow.views.waves.cards import when

_FLAG = 22
_LANE = 25
_FIRST_LANE = TOP + 47
_HUDDLE, _ROOM = 12, 48
_ROOM_FOR_A_COLUMN = 300
_SIDESTEP = 12
_WARNING_DAYS = 7


@dataclass(frozen=True)
class Flag:
    """The name flown over one traveller or a crowd, if there was a `box` for it."""

    pins: Sequence[Pin]
    spot: Element
    box: Box | None


def draw_pins(canvas: Canvas, crests: Sequence[Box]) -> list[Flag]:
    """Flags keep clear of the `crests` where they can."""
    scene, flags = canvas.scene, []
    # Stems go under every flag, so that one which must cross a flag does not strike it through.
    stems = add(canvas.plot, "g")
    if scene.aim:
        _draw_aim(canvas, scene.aim)
    in_order = sorted(scene.pins, key=lambda pin: pin.date)
    for huddle in canvas.huddles(in_order, lambda pin: pin.date, _HUDDLE, _ROOM):
        crowded = len(huddle) >= len(_lanes(canvas))
        abreast = crowded and _can_stand_abreast(canvas, huddle)
        for pins in [huddle] if crowded and not abreast else [[pin] for pin in huddle]:
            flags.append(_draw_flag(canvas, stems, pins, crests, abreast=abreast))
    if canvas.scale.shows(scene.present):
        _draw_present(canvas, stems)
    return flags


def draw_warnings(canvas: Canvas, flags: Sequence[Flag]) -> None:
    """Say beside each flag that a wave has just broken there, or else that one is near."""
    for flag in flags:
        if not flag.box or not (warning := _warning(canvas.scene, flag.pins)):
            continue
        (soon, strength), box, x = warning, flag.box, canvas.scale.x(flag.pins[0].date)
        places: list[Place] = [
            (x + 7, box.bottom + 11, "after"),
            (box.right + 5, box.top + _FLAG / 2, "after"),
            (box.left - 5, box.top + _FLAG / 2, "before"),
            (x - 7, box.bottom + 11, "before"),
        ]
        classes = "warning changing" if strength else "warning"
        if not canvas.label(flag.spot, classes, f"reached {soon}", SMALL, places, canvas.stems):
            canvas.label(flag.spot, classes, f"wave {soon}", SMALL, places)


def _warning(scene: Scene, pins: Sequence[Pin]) -> tuple[str, int] | None:
    """Return when a wave reaches these travellers, and its strength."""
    slept = {
        night.end for pin in pins if (night := _night_of(scene, pin)) and night.end == pin.date
    }
    for clash in scene.trails.clashes:
        if clash.kind == "break" and clash.run.day == scene.meta_day and clash.date in slept:
            return "last night", clash.run.strength
    near = [pin.threat for pin in pins if pin.threat and pin.threat.in_days <= _WARNING_DAYS]
    soonest = min(near, key=lambda threat: threat.in_days, default=None)
    return (when(soonest.in_days), soonest.strength) if soonest else None


def pin_words(pin: Pin, calendar: Calendar) -> str:
    where = "embedded in the present" if pin.embedded else spoken(pin.date, calendar)
    return f"{pin.name}: {where}. {threat_words(pin.threat)}".strip()


def threat_words(threat: Threat | None) -> str:
    if threat is None:
        return ""
    return (
        f"{sentence(threat.wave)}, of strength {threat.strength}, arrives {when(threat.in_days)}."
    )


def _lanes(canvas: Canvas) -> range:
    return range(_FIRST_LANE, int(canvas.line) - 40, _LANE)


def _can_stand_abreast(canvas: Canvas, huddle: Sequence[Pin]) -> bool:
    """No zoom parts those on one date, so their flags go side by side, each to be dragged."""
    room = len(_lanes(canvas)) * (canvas.width // _ROOM_FOR_A_COLUMN)
    return huddle[0].date == huddle[-1].date and len(huddle) <= room


def _other_stems(canvas: Canvas, x: float) -> list[Box]:
    return [stem for stem in canvas.stems if abs(stem.left - x) > _HUDDLE]


def _by_present(canvas: Canvas, x: float) -> bool:
    return canvas.scale.x(canvas.scene.present) - x < 90


def _flag_places(canvas: Canvas, x: float, text: str, *, abreast: bool) -> Iterator[Box]:
    width = max(STRONG.width(text) + 14, _FLAG)
    # The top lane is left to the present's own label.
    lanes = [y for y in _lanes(canvas) if y != _FIRST_LANE or not _by_present(canvas, x)]
    if not abreast and _FIRST_LANE not in lanes:
        lanes.append(_FIRST_LANE)
    for y in lanes:
        yield box_at(x, y, width, _FLAG, "over")
        yield box_at(x + 9, y, width, _FLAG, "before")
        yield box_at(x - 9, y, width, _FLAG, "after")
    for aside in range(_SIDESTEP, int(canvas.width) // 2, _SIDESTEP) if abreast else ():
        for y in lanes:
            yield box_at(x - aside, y, width, _FLAG, "before")
            yield box_at(x + aside, y, width, _FLAG, "after")


def _raise_flag(
    canvas: Canvas,
    spot: Element,
    x: float,
    texts: Sequence[str],
    crests: Sequence[Box],
    *,
    abreast: bool = False,
) -> Box | None:
    """Fly the longest of the texts that there is room for, in the way of as little as can be."""
    wishes = [*_other_stems(canvas, x), *crests], crests, ()
    for text in texts:
        places = list(_flag_places(canvas, x, text, abreast=abreast))
        claims = (canvas.floor.claim(places, avoiding) for avoiding in wishes)
        if box := next(filter(None, claims), None):
            size = {"width": box.right - box.left, "height": _FLAG}
            add(spot, "rect", "flag", x=box.left, y=box.top, rx=_FLAG // 2, **size)
            write(spot, "name over", text, STRONG, (box.left + box.right) / 2, box.top + _FLAG / 2)
            return box
    return None


def _draw_flag(
    canvas: Canvas, stems: Element, pins: Sequence[Pin], crests: Sequence[Box], *, abreast: bool
) -> Flag:
    first = pins[0]
    x, night = canvas.scale.x(first.date), _night_of(canvas.scene, first)
    came = canvas.near(night.start) if night else None
    classes = f"who-{first.colour}{' embedded' if first.embedded else ''}"
    spot = canvas.spot(x, f"mark pin {classes}", data_from=came)
    calendar = canvas.scene.calendar
    if len(pins) == 1:
        spot.set("data-who", first.name)
        explain(spot, pin_words(first, calendar))
        texts = [shortened(first.name, most) for most in (22, 9)] + [first.name[0]]
    else:
        spot.set("data-zoom", f"{first.date} {pins[-1].date}")
        explain(
            spot,
            f"From {spoken(first.date, calendar)}: "
            f"{shortened(listed(it.name for it in pins), 200)}",
        )
        texts = [f"{shortened(first.name, 12)} +{len(pins) - 1}", f"+{len(pins)}"]
    flag = _raise_flag(canvas, spot, x, texts, crests, abreast=abreast)
    if flag:
        stem = add(stems, "g", f"spot {classes}", data_x=x, data_from=came)
        nearest = min(max(x, flag.left), flag.right)
        arm = (x, flag.bottom - 2) if nearest == x else (nearest, flag.top + _FLAG / 2, "H", x)
        add(stem, "path", "stem", d=path("M", *arm, "V", canvas.line))
        size = {"width": flag.right - flag.left + 8, "height": _LANE + 2}
        add(spot, "rect", "target", x=flag.left - 4, y=flag.top - 2, **size)
    add(spot, "circle", "foot", cx=x, cy=canvas.line, r=5)
    return Flag(pins, spot, flag)


def _night_of(scene: Scene, pin: Pin) -> Leg | None:
    legs = (leg for leg in scene.trails.legs if (leg.name, leg.day) == (pin.name, scene.meta_day))
    return next((leg for leg in legs if not leg.jump), None)


def _draw_present(canvas: Canvas, stems: Element) -> None:
    date = canvas.scene.present
    x, came = canvas.scale.x(date), came_from(canvas, date)
    stem = add(stems, "g", "spot", data_x=x, data_from=came)
    add(stem, "path", "wall", d=path("M", x, _FIRST_LANE - 10, "V", canvas.line))
    spot = canvas.spot(x, "mark present", data_wave="present", data_from=came)
    calendar = canvas.scene.calendar
    explain(spot, f"The present: {spoken(date, calendar)}. Nobody can travel past it.")
    places: list[Place] = [(x - 7, _FIRST_LANE - 3, "before")]
    places += [(x + 7, _FIRST_LANE - 3, "after"), *((x - 7, y, "before") for y in _lanes(canvas))]
    texts = f"Present · {spoken(date, calendar)}", "Present"
    if not canvas.label(spot, "today", texts[0], STRONG, places[:2], _other_stems(canvas, x)):
        canvas.label(spot, "today", texts[1], STRONG, places)


def _draw_aim(canvas: Canvas, aim: JumpAim) -> None:
    """Veil what the machine cannot reach, and show where the jump would land."""
    layer, (first, last) = canvas.stretch(), map(canvas.near, aim.reach)
    for left, right in ((-canvas.width, first), (last, 2 * canvas.width)):
        size = {"width": float(right - left), "height": canvas.bottom - TOP}
        add(layer, "rect", "veil", x=float(left), y=TOP, **size)
    classes = f"aim who-{aim.pin.colour}{'' if aim.allowed else ' refused'}"
    add(layer, "path", f"reach {classes}", d=path("M", first, canvas.line, "H", last))
    draw_leap(canvas, add(layer, "g", classes), aim.pin.date, aim.to, canvas.line, 70)
    x = canvas.near(aim.to)
    calendar = canvas.scene.calendar
    spot = canvas.spot(x, classes, data_to=spoken(aim.to, calendar))
    add(spot, "circle", "foot", cx=x, cy=canvas.line, r=6)
    if flag := _raise_flag(canvas, spot, x, [spoken(aim.to, calendar)], ()):
        add(spot, "path", "stem", d=path("M", x, flag.bottom, "V", canvas.line))
