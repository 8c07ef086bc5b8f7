"""Playing a script: in sampled futures or, where they are few enough, in all that there are."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from metanow.rules.forecast.script import Script
from metanow.rules.forecast.spread import Spread
from metanow.rules.forecast.steps import Key, Roll, State, Step, Watch, packed
from metanow.rules.forecast.tickets import Tickets

Shares = NDArray[np.float64]
"""The share of futures that have each value."""
_Bearing = list[tuple[Roll, list[Key]]]

# Futures are played a batch at a time, so memory does not grow with their number. A batch this
# long stays in the processor's cache; a crowded timescape gets a shorter one.
_LONGEST_BATCH = 16_384
_VALUES_IN_A_BATCH = 8_000_000
_STEPS_BETWEEN_REPORTS = 64
_DIGITS_THAT_FIT = 18


def sample(
    steps: Sequence[Step],
    values: Mapping[Key, int],
    futures: int,
    seed: int,
    report: Callable[[float], None] = lambda _: None,
) -> dict[Watch, Shares]:
    """Play so many futures, and `report` the share of the work that is done along the way."""
    rolled = {key for step in set(steps) if not isinstance(step, Watch) for key in step.writes}
    counts = {step: np.zeros(step.size) for step in steps if isinstance(step, Watch)}
    longest = min(futures, _LONGEST_BATCH, _VALUES_IN_A_BATCH // max(1, len(rolled)))
    tickets = Tickets(seed, longest)
    for played in range(0, futures, longest):
        batch, state = min(longest, futures - played), _first_state(values)
        for number, step in enumerate(steps):
            if isinstance(step, Watch):
                seen = packed(state, step.reads)
                counts[step] += np.bincount(seen, minlength=step.size) * (batch // len(seen))
            else:
                step.play(state, tickets.deal(step.tickets, batch))
            if number % _STEPS_BETWEEN_REPORTS == 0:
                report((played + batch * number / len(steps)) / futures)
    return {watch: count / futures for watch, count in counts.items()}


def spread_of(watch: Watch, script: Script, *, effort: int, futures: int) -> Spread:
    """Work out one watch: exactly, if that takes at most `effort` look-ups, or else by sampling."""
    bearing = _bearing_on(watch, script.steps)
    if (shares := _weigh(watch, bearing, _first_state(script.values), effort)) is not None:
        return Spread(tuple(shares.tolist()), exact=True)
    steps: list[Step] = [*(roll for roll, _ in bearing), watch]
    return Spread(tuple(sample(steps, script.values, futures, 0)[watch].tolist()), exact=False)


def _weigh(watch: Watch, bearing: _Bearing, state: State, effort: int) -> Shares | None:
    """Try every ticket of every roll, merging the futures that then agree."""
    weights: NDArray[Any] = np.ones(1)
    rolled: set[Key] = set()
    for step, later in bearing:
        rolled.update(step.writes)
        needed = [key for key in later if key in rolled]
        effort -= len(weights) * step.tickets
        if effort < 0 or len(needed) > _DIGITS_THAT_FIT:
            return None
        ticket = np.tile(np.arange(step.tickets, dtype=np.uint16), len(weights))
        tried = {
            key: np.broadcast_to(state[key], len(weights)).repeat(step.tickets)
            for key in {*step.reads, *needed} & state.keys()
        }
        step.play(tried, ticket)
        _, first, merged = np.unique(packed(tried, needed), return_index=True, return_inverse=True)
        weights = np.bincount(merged, weights.repeat(step.tickets))
        state |= {key: tried[key][first] for key in needed}
    return np.bincount(packed(state, watch.reads), weights, watch.size) / float(weights.sum())


def _bearing_on(watch: Watch, steps: Sequence[Step]) -> _Bearing:
    """Return the rolls that can change a watch, each with the values still needed after it."""
    needed, bearing = dict.fromkeys(watch.reads), []
    for step in reversed(steps[: steps.index(watch)]):
        if not isinstance(step, Watch) and not needed.keys().isdisjoint(step.writes):
            bearing.append((step, list(needed)))
            needed |= dict.fromkeys(step.reads)
    return bearing[::-1]


def _first_state(values: Mapping[Key, int]) -> State:
    return {key: np.array([value], np.uint16) for key, value in values.items()}
