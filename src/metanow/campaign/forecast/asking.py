"""Asking for a forecast. NumPy is imported only when one is run."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import matching
from metanow.base.records import View
from metanow.base.words import count
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask
from metanow.campaign.context import Snapshot
from metanow.campaign.fields import Serial, whole
from metanow.campaign.forecast.plans import Planned, by_day
from metanow.campaign.plans.commands import GivenPlan
from metanow.rules.forecast.start import Start
from metanow.rules.plans.following import keep_plan
from metanow.rules.plans.records import PLANS, AttemptStep, DeedStep, JumpStep
from metanow.rules.waves.records import TRAVELLERS

if TYPE_CHECKING:
    from metanow.campaign.forecast.reply import ForecastReply
    from metanow.rules.forecast.futures import Forecast, Progress

MOST_WAVE_DAYS = 200_000
"""Waves × days, which sets the memory that a forecast needs."""
MOST_WORK = 10_000_000_000
"""Waves × days × futures, which sets the time."""
MOST_STEPS = 100


class AskForecast(Ask):
    """Play the coming days in many futures, as travellers plan them. Nothing changes."""

    games = WITH_TIMESCAPE
    ask: Literal["forecast"] = "forecast"
    days: Annotated[int, *whole(0, limits.DAYS)] = Field(
        30, description="How many meta days to look ahead. Left out: 30."
    )
    futures: Annotated[int, *whole(1, limits.FUTURES)] = Field(
        10_000, description="How many futures to play. Left out: 10,000."
    )
    seed: Serial | None = Field(None, description="The same seed gives the same futures.")
    plan: list[Planned] = Field(
        [],
        max_length=MOST_STEPS,
        description="Steps to try, each on its day, in place of those travellers’ own plans.",
    )
    plans: list[GivenPlan] = Field(
        [],
        max_length=limits.TRAVELLERS,
        description="Plans to try in place of those travellers’ own, as `set_plan` takes them.",
    )

    @classmethod
    def reply_type(cls) -> Any:
        from metanow.campaign.forecast.reply import ForecastReply

        return ForecastReply

    def answer(self, snapshot: Snapshot) -> Callable[[], "ForecastReply"]:
        start = self.start(snapshot.view)

        def reply() -> "ForecastReply":
            from metanow.campaign.forecast.reply import forecast_reply

            return forecast_reply(self.run(start))

        return reply

    def start(self, view: View) -> Start:
        """Copy what the forecast needs, and refuse one that is too large."""
        trial = Draft(view)
        for step in self.plan:
            for who in matching(step.who, view.all(TRAVELLERS), lambda who: who.name):
                trial.remove(PLANS, who.id)
        for given in self.plans:
            keep_plan(trial, given.plan(view))
        start = Start.of(trial)
        self._check_size(start)
        start = start.with_key_events(view)
        if not (self.plan or self.plans):
            return start
        untried = replace(Start.of(view), key_events=start.key_events)
        self._check_size(untried)
        return replace(start, untried=untried)

    def run(self, start: Start, progress: "Progress" = lambda _: None) -> "Forecast":
        from metanow.rules.forecast.futures import foresee

        seed = secrets.randbelow(2**32) if self.seed is None else self.seed
        return foresee(start, self.days, self.futures, seed, by_day(self.plan, self.days), progress)

    def compare(self, start: Start, progress: "Progress") -> "list[Forecast]":
        """Return the forecast as things stand and then, if a plan is tried, that of the plan."""
        if start.untried is None:
            return [self.run(start, progress)]
        # The plan goes first, so that a step that cannot be made is refused without a long wait.
        planned = self.run(start, lambda done: progress(done / 2))
        still = self.model_copy(update={"plan": [], "seed": planned.seed})
        return [still.run(start.untried, lambda done: progress((1 + done) / 2)), planned]

    def _check_size(self, start: Start) -> None:
        steps = [step for plan in start.plans for step in plan.steps]
        jumps = sum(step.do == "jump" for step in self.plan)
        jumps += min(sum(isinstance(it, JumpStep) for it in steps), len(start.plans) * self.days)
        waves = max(1, len(start.line) - 1 + jumps)
        if waves * self.days > MOST_WAVE_DAYS:
            raise MetanowError(
                "limit",
                f"With {waves:,} waves a forecast covers at most "
                f"{MOST_WAVE_DAYS // waves:,} days. Ask for fewer.",
            )
        pools = [wave.attempts for wave in start.line]
        pools += [step.count for step in self.plan if step.do == "attempt"]
        pools += [step.count for step in steps if isinstance(step, AttemptStep)]
        pools += [step.intent.attempts for step in steps if isinstance(step, DeedStep)]
        each = waves * self.days + sum(min(pool, start.rules.pool_limit) for pool in pools)
        if each * self.futures > MOST_WORK:
            raise MetanowError(
                "limit",
                f"With {count(waves, 'wave')} and {count(self.days, 'day')} a forecast plays at "
                f"most {MOST_WORK // each:,} futures. Ask for fewer futures or days.",
            )
