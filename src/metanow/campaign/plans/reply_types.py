"""The type of a plan in a reply."""

from typing_extensions import TypedDict

from metanow.campaign.command import Reply


class PlanState(TypedDict):
    """It is as `set_plan` takes it. A wait shows the days that it has left."""

    goal: str
    steps: list[Reply]
    flees: bool
