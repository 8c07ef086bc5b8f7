"""A countdown that the whole table sees. It only tells the time: play goes on at zero."""

from dataclasses import dataclass, replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.happenings import happening
from metanow.base.records import Kind, View
from metanow.rules.dream.happenings import DreamHappening

RunsOn = Literal["dreams", "rounds", "hand"]


@dataclass(frozen=True)
class Countdown:
    """It loses a step for each dream that is rolled, for each round, or only by hand."""

    name: str
    steps: int
    left: int
    runs_on: RunsOn = "dreams"


COUNTDOWN = Kind("countdown", Countdown)


@happening("countdown_set")
class CountdownSet(DreamHappening):
    """With nothing `left`, not even 0, it was taken away."""

    name: str
    left: int | None
    runs_on: RunsOn


@happening("countdown_ran_out")
class CountdownRanOut(DreamHappening):
    name: str


def running(view: View) -> Countdown:
    if countdown := view.get(COUNTDOWN):
        return countdown
    raise MetanowError("no_countdown", "There is no countdown. Start one first.")


def put_countdown(draft: Draft, countdown: Countdown) -> None:
    draft.put(COUNTDOWN, countdown)
    name, left = countdown.name, countdown.left
    draft.note(CountdownSet(name, left, countdown.runs_on) if left else CountdownRanOut(name))


def move(draft: Draft, steps: int) -> None:
    """Run it down by hand or, given less than 0, wind it back."""
    countdown = running(draft)
    left = min(max(countdown.left - steps, 0), countdown.steps)
    if left != countdown.left:
        put_countdown(draft, replace(countdown, left=left))


def remove(draft: Draft) -> None:
    countdown = running(draft)
    draft.remove(COUNTDOWN)
    draft.note(CountdownSet(countdown.name, None, countdown.runs_on))


def count(draft: Draft, passed: RunsOn) -> None:
    """A dream has been rolled, or a round has ended. Only the last step is news."""
    countdown = draft.get(COUNTDOWN)
    if countdown and countdown.left and countdown.runs_on == passed:
        draft.put(COUNTDOWN, replace(countdown, left=countdown.left - 1))
        if countdown.left == 1:
            draft.note(CountdownRanOut(countdown.name))
