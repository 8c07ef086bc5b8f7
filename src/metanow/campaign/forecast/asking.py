"""Asking for a forecast. NumPy is imported only when one is run."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.base.words import count
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.command import Ask
from metanow.campaign.context import Snapshot
from metanow.campaign.fields import Serial, whole
from metanow.campaign.forecast.plans import Planned, by_day
from metanow.rules.forecast.start import Start

if TYPE_CHECKING:
    from metanow.campaign.forecast.reply import ForecastReply
    from metanow.rules.forecast.futures import Forecast, Progress

MOST_WAVE_DAYS = 200_000
"""Waves × days, which sets the memory that a forecast needs."""
MOST_WORK = 10_000_000_000
"""Waves × days × futures, which sets the time."""
MOST_STEPS = 100


class AskForecast(Ask):
    """Play the coming days in many futures, with nobody moving or by a plan. Nothing changes."""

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
        [], max_length=MOST_STEPS, description="Jumps and attempts to make on the way."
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
        start = Start.of(view)
        self._check_size(start)
        return start.with_key_events(view)

    def run(self, start: Start, progress: "Progress" = lambda _: None) -> "Forecast":
        from metanow.rules.forecast.futures import foresee

        seed = secrets.randbelow(2**32) if self.seed is None else self.seed
        return foresee(start, self.days, self.futures, seed, by_day(self.plan, self.days), progress)

    def compare(self, start: Start, progress: "Progress") -> "list[Forecast]":
        """Return the forecast with nobody moving and then, if there is a plan, that of the plan."""
        if not self.plan:
            return [self.run(start, progress)]
        # The plan goes first, so that a step that cannot be made is refused without a long wait.
        planned = self.run(start, lambda done: progress(done / 2))
        still = self.model_copy(update={"plan": [], "seed": planned.seed})
        return [still.run(start, lambda done: progress((1 + done) / 2)), planned]

    def _check_size(self, start: Start) -> None:
        waves = max(1, len(start.line) - 1 + sum(step.do == "jump" for step in self.plan))
        if waves * self.days > MOST_WAVE_DAYS:
            raise MetanowError(
                "limit",
                f"With {waves:,} waves a forecast covers at most "
                f"{MOST_WAVE_DAYS // waves:,} days. Ask for fewer.",
            )
        pools = [wave.attempts for wave in start.line]
        pools += [step.count for step in self.plan if step.do == "attempt"]
        each = waves * self.days + sum(min(pool, start.rules.pool_limit) for pool in pools)
        if each * self.futures > MOST_WORK:
            raise MetanowError(
                "limit",
                f"With {count(waves, 'wave')} and {count(self.days, 'day')} a forecast plays at "
                f"most {MOST_WORK // each:,} futures. Ask for fewer futures or days.",
            )
