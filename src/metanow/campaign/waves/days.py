"""Commands that pass time, and the roll for a key event."""

from collections import deque
from typing import Annotated, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.happenings import dump_happening
from metanow.campaign.command import OpenWithoutGM, Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Inertia, Place, Strength, WaveName, whole
from metanow.campaign.listeners import listeners
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.plans.following import follow_plans
from metanow.rules.waves import pace, rolls
from metanow.rules.waves.day import next_day
from metanow.rules.waves.happenings import DivergenceRolled
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.skipping import MOST_DAYS_TOLD, SkipSummary
from metanow.rules.waves.timescape import cell_at, find_wave, line


def _play_day(context: CommandContext) -> None:
    follow_plans(context.draft, listeners)
    next_day(context.draft, listeners(context.draft), context.dice)


class NextDay(OpenWithoutGM, TimescapeCommand, Rolling):
    """Follow plans, close the day, move the waves, and let waves and inertia work on each other."""

    guarded = True
    do: Literal["next_day"] = "next_day"

    def decide(self, context: CommandContext) -> None:
        _play_day(context)


class Skip(OpenWithoutGM, TimescapeCommand, Rolling):
    """Play meta days until something needs the GM, or `days` have passed. It is one undo step."""

    guarded = True
    do: Literal["skip"] = "skip"
    days: Annotated[int, *whole(1, limits.DAYS)] = Field(
        365, description="The most days to play. Left out: 365."
    )
    stop: bool = Field(True, description="Stop early for a meeting, a reminder or a question.")

    def decide(self, context: CommandContext) -> Reply:
        waves = len(line(context.draft))
        if waves * self.days > limits.SKIPPED_WAVE_DAYS:
            raise MetanowError(
                "limit",
                f"With {waves:,} waves a skip covers at most "
                f"{limits.SKIPPED_WAVE_DAYS // waves:,} days. Skip fewer at a time.",
            )
        draft, summary, stopped = context.draft, SkipSummary(context.draft), False
        earlier: deque[Reply] = deque(maxlen=MOST_DAYS_TOLD)
        while summary.days < self.days and not stopped:
            if notable := [dump_happening(it) for it in draft.happened if it.notable]:
                earlier.append({"meta_day": draft.one(CLOCK).meta_day, "happened": notable})
            context.end_entry()
            _play_day(context)
            summary.add_day(draft.happened)
            stopped = self.stop and any(it.stops_skip for it in draft.happened)
        if summary.days > 1:
            draft.note(summary.as_happening())
        return {"days": summary.days, "stopped": stopped, "earlier": list(earlier)}


class Hurry(OpenWithoutGM, TimescapeCommand):
    """Make a free wave arrive within so many days, at the first travellers in its way."""

    do: Literal["hurry"] = "hurry"
    wave: WaveName
    days: Annotated[int, *whole(0, limits.DAYS)] = Field(
        description="The meta days within which it arrives. 0 ends the hurry."
    )

    def decide(self, context: CommandContext) -> None:
        pace.hurry(context.draft, find_wave(context.draft, self.wave), self.days)


class RollDivergence(TimescapeCommand, Rolling):
    """Roll whether history diverges at a key event. It advises, and changes nothing."""

    do: Literal["roll_divergence"] = "roll_divergence"
    wave: Place | None = Field(None, description="Take the strength and inertia from this wave.")
    strength: Strength | None = Field(
        None, description="Use this strength, in place of the wave’s."
    )
    inertia: Inertia | None = Field(
        None, description="Use this inertia, in place of that of the wave’s cell."
    )

    def decide(self, context: CommandContext) -> Reply:
        strength, inertia = self.strength, self.inertia
        if self.wave:
            wave = find_wave(context.draft, self.wave)
            strength = wave.strength if strength is None else strength
            inertia = inertia or cell_at(context.draft, wave.date).inertia
        if strength is None or inertia is None:
            raise MetanowError("bad_field", "Give a `wave`, or both a `strength` and an `inertia`.")
        threshold = rolls.threshold(strength, inertia, context.draft.one(WAVES_RULES).diverge_bonus)
        throw = context.dice.about("diverge or converge")
        diverges = rolls.diverges(threshold, throw)
        context.draft.note(DivergenceRolled(strength, inertia, threshold, throw.faces[0], diverges))
        return {"diverges": diverges, "threshold": threshold}
