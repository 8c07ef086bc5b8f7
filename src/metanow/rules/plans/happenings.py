"""What happens to a plan. Each step that is taken is told as the same command would be."""

from metanow.base.happenings import Happening, happening
from metanow.rules.plans.records import Step


@happening("plan_set")
class PlanSet(Happening):
    name: str
    goal: str
    steps: int


@happening("plan_delayed")
class PlanDelayed(Happening):
    name: str
    days: int


@happening("plan_followed")
class PlanFollowed(Happening):
    """It comes after what the steps did. `left` counts those still to come."""

    traveller: str
    name: str
    steps: tuple[Step, ...]
    left: int

    @property
    def notable(self) -> bool:
        return bool(self.steps)


@happening("fled")
class Fled(Happening):
    name: str
    dropped: int

    @property
    def notable(self) -> bool:
        return True


@happening("plan_stuck")
class PlanStuck(Happening):
    """A step was refused, with this code."""

    name: str
    step: Step
    code: str

    @property
    def stops_skip(self) -> bool:
        return True
