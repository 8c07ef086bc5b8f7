"""The named ways to play: sets of house rules that suit a length of game.

The figures for one evening are tuned by `benchmarks/stories.py`.
"""

from dataclasses import replace
from typing import Any, Literal

from metanow.base.records import Kind, View
from metanow.dates import Span, calendar_of
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.joined.house_rules import JOINED_RULES, JoinedRules
from metanow.rules.waves.house_rules import SPEEDS, WAVES_RULES, Speed, WavesRules
from metanow.rules.waves.records import CELLS, CLOCK
from metanow.rules.waves.timescape import present

Way = Literal["evening", "few", "long", "written"]

WAY_NAMES: dict[Way, str] = {
    "evening": "One evening",
    "few": "A few evenings",
    "long": "A long campaign",
    "written": "Exactly as written",
}

# About how many meta days a change takes to cross the whole timescape.
_DAYS_ACROSS = {"evening": 6, "few": 15, "long": 40}
_ROUNDS_TO_WAIT = 3
_STAKES = {"cause_bonus": 3}
# The same odds where a cause has changed, but fewer questions about events that nobody touched.
_EVENING_STAKES = {"diverge_bonus": -1, "cause_bonus": 5}
_SHORT_STORY = DreamRules(menace_limit=3, mark_every=2)


def rules_of(view: View, way: Way) -> dict[Kind[Any], Any]:
    """Return every house rule of the campaign's game, as that way to play has it."""
    rules: dict[Kind[Any], Any] = {}
    timescape, dreamers = view.get(WAVES_RULES), view.get(DREAM_RULES)
    if timescape:
        rules[WAVES_RULES] = WavesRules(crossing_days=_crossing_days(view, way))
    if dreamers:
        rules[DREAM_RULES] = _SHORT_STORY if way == "evening" else DreamRules()
    if timescape and dreamers:
        stakes = way != "written"
        rules[JOINED_RULES] = JoinedRules(stakes, reach_back=stakes, named_dreams=stakes)
        if way == "evening":
            speeds = _evening_speeds(view)
            rules[WAVES_RULES] = replace(rules[WAVES_RULES], speeds=speeds, **_EVENING_STAKES)
        elif stakes:
            rules[WAVES_RULES] = replace(rules[WAVES_RULES], **_STAKES)
    return rules


def ways_offered(view: View) -> dict[Way, str]:
    """Dream has no pace to set, so its longer games are played as written."""
    if view.get(WAVES_RULES):
        return WAY_NAMES
    return {"evening": WAY_NAMES["evening"], "written": WAY_NAMES["written"]}


def played_in(scenario: dict[str, Any], way: Way | None) -> dict[str, Any]:
    """Return the scenario with that way in place of its own house rules. None leaves it be.

    Dreamers get the guided set-up in every way but as written, which has no countdown either.
    """
    if way is None:
        return scenario
    if way == "written":
        scenario = {
            key: it for key, it in scenario.items() if key not in ("beginning", "countdown")
        }
    elif scenario.get("game") in ("dream", "joined"):
        scenario = {"beginning": {}} | scenario
    return scenario | {"rules": {"way": way}}


def way_played(view: View) -> Way | None:
    """Return the way whose rules the campaign has, unless it has some of its own."""

    def is_played(way: Way) -> bool:
        rules = rules_of(view, way).items()
        return all((view.get(kind) or kind.shape()) == wanted for kind, wanted in rules)

    return next(filter(is_played, ways_offered(view)), None)


def _crossing_days(view: View, way: Way) -> int | None:
    return max(1, round(_DAYS_ACROSS[way] / view.count(CELLS))) if way in _DAYS_ACROSS else None


def _evening_speeds(view: View) -> tuple[Speed, ...]:
    """Let the earliest wave cross the whole timescape in a few rounds, however many its cells.

    Its score is always 1 or more, and it gathers the changes of the waves that it overruns. The
    present's score never is, so that keeps its pace.
    """
    calendar, past, now = calendar_of(view), view.one(CLOCK).past, present(view).date
    years = calendar.year_of(now) - calendar.year_of(past) + 1
    stride = (
        Span(years // _ROUNDS_TO_WAIT + 1, "year")
        if years > 2 * _ROUNDS_TO_WAIT
        else Span((now - past) // _ROUNDS_TO_WAIT + 2, "day")
    )
    reach = stride.after(past, calendar)
    faster = [it for it in SPEEDS if it.least > 1 and it.distance.after(past, calendar) > reach]
    return (*faster, Speed(1, stride), *(it for it in SPEEDS if it.least < 1))
