"""The screens for plans, and for hurrying a wave."""

from itertools import islice

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.checking import checked, read_json
from metanow.campaign.plans.commands import GivenPlan
from metanow.campaign.plans.steps import step_fields
from metanow.campaign.waves.days import Hurry
from metanow.dates import calendar_of
from metanow.rules.history.records import EVENTS
from metanow.rules.plans.following import keep_plan
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.plans.records import PLANS
from metanow.rules.waves.timescape import find_traveller, find_wave
from metanow.screens.screen import Context, PageRequest, Part, screens_in, without_gm
from metanow.views.plans.hurrying import far_wave, free_waves, hurry_outlook
from metanow.views.plans.schedule import days_to_check, idle_notes, plan_cards, schedule

_MEETINGS_TOLD = 3
_EVENTS_OFFERED = 1000


def _plan(page: PageRequest) -> Context:
    traveller = find_traveller(page.view, page.text("who"))
    plan, calendar = page.view.get(PLANS, traveller.id), calendar_of(page.view)
    steps = [step_fields(step, calendar) for step in plan.steps] if plan else []
    events = list(islice(page.view.scan(EVENTS), _EVENTS_OFFERED))
    return {"traveller": traveller, "plan": plan, "steps": steps, "events": events}


def _plan_preview(page: PageRequest) -> Context:
    steps = read_json(page.text("steps") or "[]")
    if hint := _still_to_do(steps):
        return {"hint": hint, "schedule": [], "meetings": ()}
    given = {"who": page.text("who"), "steps": steps, "flees": page.text("flees") == "true"}
    draft = Draft(page.view)
    plan = checked(GivenPlan, given, view=draft).plan(draft)
    keep_plan(draft, plan)
    meetings = planned_meetings(draft, days_to_check(draft, plan)) if plan.steps else ()
    return {"hint": "", "schedule": schedule(draft, plan), "meetings": meetings[:_MEETINGS_TOLD]}


def _still_to_do(steps: object) -> str:
    """Say in the dialog's own words what a half-written step lacks."""
    for number, step in enumerate(steps if isinstance(steps, list) else (), 1):
        match step:
            case {"do": "jump"} if "to" not in step:
                return f"Step {number}: say when they jump to."
            case {"do": "deed"} if "text" not in step:
                return f"Step {number}: say what they do."
            case {"text": None} if "rewrites" not in step:
                return f"Step {number}: name the event that does not happen."
            case {"rewrites": _, "affects": _}:
                return f"Step {number}: name an event of that day or later ones, but not both."
    return ""


def _hurry(page: PageRequest) -> Context:
    waves = free_waves(page.view)
    named = [find_wave(page.view, page.text("wave"))] if page.text("wave") else []
    chosen = next((wave for wave in (*named, *waves) if wave in waves), None)
    return {"waves": waves, "chosen": chosen, "most": limits.DAYS}


def _hurry_preview(page: PageRequest) -> Context:
    if not page.text("days"):
        return {"outlook": None}
    line = checked(Hurry, {"wave": page.text("wave"), "days": page.number("days")})
    return {"outlook": hurry_outlook(page.view, find_wave(page.view, line.wave), line.days)}


_for_host = screens_in("plans", WITH_TIMESCAPE, "host")
_for_players = screens_in("plans", WITH_TIMESCAPE, "players")

PART = Part(
    screens=[
        _for_host("plan", _plan),
        _for_host("plan-preview", _plan_preview),
        _for_host("hurry", _hurry),
        _for_host("hurry-preview", _hurry_preview),
        _for_players("hurry", _hurry, when=without_gm),
        _for_players("hurry-preview", _hurry_preview, when=without_gm),
    ],
    helpers={"plan_cards": plan_cards, "idle_notes": idle_notes, "far_wave": far_wave},
)
