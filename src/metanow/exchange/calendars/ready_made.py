"""The calendars that Metanow offers by name. The three that are not Earth's are its own."""

from metanow.dates import GREGORIAN, JULIAN, Calendar, Era, Month
from metanow.exchange.calendars.chosen import ChosenCalendar


def _months(names: str, days: int) -> tuple[Month, ...]:
    return tuple(Month(name, days) for name in names.split())


_LANTERN = Calendar(
    months=(
        *_months("Thaw Seedtime Bloom Shearing Haymow", 36),
        Month("Lantern Days", 5, leap_days=1, festival=True),
        *_months("Reaping Cider Mistfall Rime Longdark", 36),
    ),
    leap=(4,),
    eras=(Era("AF", 1),),
    before="BF",
    weekdays=("Hearthday", "Fieldday", "Millday", "Forgeday", "Fairday", "Restday"),
)

_MOONS = Calendar(
    months=(
        *_months("Heron Otter Hare Wren Adder Salmon Stag", 28),
        Month("Stolen Night", 0, leap_days=1, festival=True, outside_week=True),
        *_months("Boar Moth Badger Raven Lynx Owl", 28),
        Month("Hinge", 1, festival=True, outside_week=True),
    ),
    leap=(4, -128),
    eras=(Era("SR", 1),),
    before="BSR",
    weekdays=("Root", "Stem", "Leaf", "Bud", "Flower", "Fruit", "Seed"),
)

_FLEET = Calendar(
    months=_months("Keel Prow Helm Mast Beacon Drift Sounding Tether Wake Berth", 40),
    eras=(Era("AL", 1),),
    before="BL",
    year_zero=True,
    weekdays=("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Leave"),
)

READY_MADE = {
    "earth": ChosenCalendar(GREGORIAN, "Earth"),
    "julian": ChosenCalendar(JULIAN, "Julian", today=JULIAN.to_day(1500)),
    "lantern": ChosenCalendar(_LANTERN, "Lantern years"),
    "moons": ChosenCalendar(_MOONS, "Thirteen moons"),
    "fleet": ChosenCalendar(_FLEET, "Fleet standard"),
}
