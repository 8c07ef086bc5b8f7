"""The screens for odds and forecasts."""

from typing import Annotated

from markupsafe import Markup

from metanow.base import limits
from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields
from metanow.campaign.fields import Inertia, Skill, Strength, whole
from metanow.campaign.picture.preview import days_in_view
from metanow.campaign.plans.state import plan_state
from metanow.dates import calendar_of
from metanow.rules.forecast.start import Start
from metanow.rules.plans.foresight import planned_meetings
from metanow.rules.plans.records import PLANS
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.records import TRAVELLERS, WAVES
from metanow.screens.screen import Context, PageRequest, Part, Screen
from metanow.views.forecast import beside, plots
from metanow.views.forecast.chances import sampling
from metanow.views.plans.hurrying import far_wave
from metanow.views.waves.cards import wave_rows


class _Wave(Fields):
    """A wave to give the odds for, as it is typed in a form."""

    strength: Strength
    inertia: Inertia
    attempts: Annotated[int, *whole(0, 1000)] = 1
    skill: Skill = 0
    days: Annotated[int, *whole(0, limits.DAYS)] = 30


def _forecast(page: PageRequest) -> Context:
    calendar = calendar_of(page.view)
    return {
        "today": page.today,
        "travellers": {who.id: who.name for who in page.view.scan(TRAVELLERS)},
        "plans": {it.traveller: plan_state(it, calendar) for it in page.view.scan(PLANS)},
        "far": far_wave(page.view),
        "limits": limits,
    }


def _typed_wave(page: PageRequest) -> _Wave:
    return checked(_Wave, {name: page.text(name) for name in _Wave.model_fields if page.text(name)})


def _diverge_odds(page: PageRequest) -> Context:
    wave = _typed_wave(page)
    return {"reading": beside.divergence(wave.strength, wave.inertia, page.view.one(WAVES_RULES))}


def _roll_odds(page: PageRequest) -> Context:
    rolls = beside.every_roll(**_typed_wave(page).model_dump(), rules=page.view.one(WAVES_RULES))
    return {"rolls": rolls, **_diverge_odds(page)}


@memoized
def _outlook(view: View) -> Context:
    from metanow.rules.forecast.next_arrival import FUTURES, days_in_sight, next_arrival
    from metanow.views.forecast.answers import arriving

    start = Start.of(view)
    coming = next_arrival(start)
    days = max(days_in_sight(start), days_in_view(view))
    return {
        "coming": coming,
        "arriving": coming and arriving(coming.arrival, calendar_of(view)),
        "days": days,
        "planned": bool(start.plans),
        "far": (far := far_wave(view)) and view.one(WAVES, far),
        "later": None if coming else next(iter(planned_meetings(view, days)), None),
        "sampling": sampling(FUTURES),
    }


PART = Part(
    screens=[
        Screen("forecast", "host", "forecast/page.html", _forecast, WITH_TIMESCAPE, "Forecast", 40),
        Screen(
            "odds",
            "host",
            "forecast/odds.html",
            lambda page: {"rows": wave_rows(page.view)},
            WITH_TIMESCAPE,
        ),
        Screen("roll-odds", "host", "forecast/roll_odds.html", _roll_odds, WITH_TIMESCAPE),
        Screen("diverge-odds", "host", "forecast/threshold.html", _diverge_odds, WITH_TIMESCAPE),
    ],
    helpers={
        "forecast_outlook": _outlook,
        "forecast_tonight": beside.tonight,
        "forecast_bars": lambda spread, scale=plots.STRENGTH: Markup(plots.bars(spread, scale)),
        "forecast_trail_key": plots.TRAIL_KEY,
        "forecast_trail": lambda trail, scale: Markup(plots.trail_plot(trail, scale)),
    },
)
