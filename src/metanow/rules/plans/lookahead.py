"""Playing the coming days with no dice, on a scratch timescape, as the travellers plan them."""

from collections.abc import Callable
from dataclasses import replace

from metanow.base.draft import Draft
from metanow.rules.plans.following import Tried, after_a_day, follow_plans
from metanow.rules.plans.outset import Outset
from metanow.rules.plans.records import PLANS, WaitStep, plans_under_way
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.outlook import ComingDay, day_after
from metanow.rules.waves.pace import Pacing
from metanow.rules.waves.records import CLOCK, TRAVELLERS, WAVES
from metanow.rules.waves.timescape import line, standing


class Lookahead:
    """For each day, call `follow_plans` and then `pass_night`. Strengths stay as they began."""

    def __init__(self, outset: Outset) -> None:
        self._first_day = outset.clock.meta_day
        self._scratch = outset.scratch()
        self._pacing = Pacing.of(self._scratch)
        self.plans = list(outset.plans)
        self.today = ComingDay(0, (), (), outset.line, standing(self._scratch))

    def make(self, move: Callable[[Draft], None]) -> None:
        """Have something done today, by the rules that travellers play by."""
        move(self.scratch())
        self._read_back()

    def follow_plans(self) -> list[Tried]:
        if not self.plans or self._all_wait():
            return []
        tried = follow_plans(self.scratch(), lambda _: TimescapeListener())
        self._read_back()
        return tried

    def pass_night(self) -> ComingDay:
        closed = tuple(replace(it, attempts=0) if it.attempts else it for it in self.today.line)
        self.today = day_after(replace(self.today, line=closed), self._pacing)
        return self.today

    def scratch(self) -> Draft:
        """Bring the scratch timescape up to date. Most days have no need of it."""
        scratch, today = self._scratch, self.today
        scratch.put(CLOCK, replace(scratch.one(CLOCK), meta_day=self._first_day + today.in_days))
        for wave in line(scratch):
            scratch.remove(WAVES, wave.id)
        for wave in today.line:
            scratch.put(WAVES, wave)
            for traveller in today.standing.get(wave.id, ()):
                if scratch.one(TRAVELLERS, traveller.id).wave != wave.id:
                    scratch.put(TRAVELLERS, replace(traveller, wave=wave.id))
        for plan in scratch.all(PLANS):
            scratch.remove(PLANS, plan.traveller)
        for plan in self.plans:
            scratch.put(PLANS, plan)
        scratch.cut()
        return scratch

    def _all_wait(self) -> bool:
        """If everybody only waits today, count the day off and say so."""
        waiting = []
        for plan in self.plans:
            if not (plan.steps and isinstance(wait := plan.steps[0], WaitStep)):
                return False
            waiting.append(replace(plan, steps=after_a_day(wait, plan.steps[1:])))
        if fleeing := {plan.traveller for plan in self.plans if plan.flees}:
            tonight = day_after(self.today, self._pacing).meetings
            if any(who.id in fleeing for meeting in tonight for who in meeting.travellers):
                return False
        self.plans = [plan for plan in waiting if plan.steps]
        return True

    def _read_back(self) -> None:
        scratch = self._scratch
        self.today = replace(self.today, line=tuple(line(scratch)), standing=standing(scratch))
        self.plans = plans_under_way(scratch)
