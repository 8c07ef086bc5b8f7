"""The GM's sheet: the timescape on paper, with the notes that go with it."""

from typing import Any

from markupsafe import Markup

from metanow.base.records import View
from metanow.base.words import count, sentence
from metanow.campaign.about import ABOUT
from metanow.dates import calendar_of
from metanow.rules.waves.records import CELLS, TRAVELLERS, Traveller, wave_label
from metanow.rules.waves.timescape import cell_label, line
from metanow.views.picture.drawing import draw, written
from metanow.views.picture.scale import Scale
from metanow.views.picture.scene import Scene
from metanow.views.picture.tables import tables
from metanow.views.waves.cards import reminder_rows


def gm_sheet(view: View, scene: Scene, scale: Scale, height: int) -> dict[str, Any]:
    """Return what the sheet's template is given."""
    travellers = view.all(TRAVELLERS)
    calendar = calendar_of(view)
    notes = [
        ("The campaign", view.one(ABOUT).notes),
        *((who.name, who.notes) for who in travellers),
        *((sentence(wave_label(wave, calendar)), wave.notes) for wave in line(view)),
        *((cell_label(view, cell, calendar), cell.notes) for cell in view.all(CELLS) if cell.notes),
    ]
    return {
        "scene": scene,
        "svg": Markup(written(draw(scene, scale, height))),
        "tables": tables(scene),
        "machines": [(who.name, _machine(who, scene.meta_day)) for who in travellers],
        "reminders": [(it.text, when) for it, when in reminder_rows(view)],
        "notes": [(subject, text) for subject, text in notes if text],
    }


def _machine(who: Traveller, meta_day: int) -> str:
    wait = who.days_to_recharge(meta_day)
    facts = [
        f"range {count(who.range_years, 'year')}" if who.range_years else "any range",
        who.recharge_days and f"recharges in {count(who.recharge_days, 'day')}",
        f"ready on day {meta_day + wait}" if wait else "ready",
        who.skill and f"skill {who.skill}",
    ]
    return ", ".join(fact for fact in facts if fact)
