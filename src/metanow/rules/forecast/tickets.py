"""Dealing tickets. Drawing a random number for each would be the slowest part of a forecast."""

import random
from math import ceil

import numpy as np

from metanow.rules.forecast.tables import Values

_HANDS_IN_A_DECK = 16


class Tickets:
    """Deals each roll from a fresh cut of a long shuffled deck that holds every ticket equally.

    Cuts are fair and independent, so each future on its own has exactly fair, independent dice.
    No two futures get the same card in one roll, so the margin of error is that of fresh draws.
    """

    def __init__(self, seed: int, longest_hand: int) -> None:
        self._shuffler = np.random.default_rng(seed)
        self._cutter = random.Random(seed)
        self._longest_hand = longest_hand
        self._decks: dict[int, Values] = {}

    def deal(self, kinds: int, number: int) -> Values:
        """Return so many tickets, each from 0 to `kinds` - 1."""
        if (deck := self._decks.get(kinds)) is None:
            deck = self._decks[kinds] = self._shuffled(kinds)
        cut = self._cutter.randrange(len(deck) - self._longest_hand)
        return deck[cut : cut + number]

    def _shuffled(self, kinds: int) -> Values:
        """Return a deck with its top repeated at the bottom, so that a hand can run round it."""
        copies = ceil(_HANDS_IN_A_DECK * self._longest_hand / kinds)
        deck = (self._shuffler.permutation(kinds * copies) % kinds).astype(np.uint16)
        return np.concatenate([deck, deck[: self._longest_hand]])
