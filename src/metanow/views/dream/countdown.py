"""The words for the table's countdown."""

from metanow.base.words import count
from metanow.rules.dream.countdown import RunsOn

_STEP: dict[RunsOn, str] = {"dreams": "dream", "rounds": "round", "hand": "step"}


def time_left(left: int, runs_on: RunsOn) -> str:
    return f"{count(left, _STEP[runs_on])} to go" if left else "the time has come"
