"""Random play, with the invariants that hold in every game.

A game subclasses `RandomPlay`, calls `begin` from an `@initialize` rule, and sends its lines
through `attempt`, which checks each one whether it is accepted or refused. Its test calls `play`,
and asserts that enough was accepted, since refusals alone would keep every invariant.
"""

import random
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dates import GREGORIAN
from metanow.dice import RandomDice
from metanow.views.report import report
from tests.support import Table


def everything_stored(path):
    """Return every row of a campaign file, read through a connection of its own."""
    with closing(sqlite3.connect(path)) as file:
        tables = [
            name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return {name: file.execute(f"SELECT * FROM {name}").fetchall() for name in tables}


class RandomPlay(RuleBasedStateMachine):
    @classmethod
    def play(cls, settings):
        """Play the games, and return how often each command was carried out in all of them."""
        cls._accepted = Counter()
        run_state_machine_as_test(cls, settings=settings)
        return cls._accepted

    def __init__(self):
        super().__init__()
        self._folder = tempfile.TemporaryDirectory()
        self.path = Path(self._folder.name) / "random.metanow"
        self.table = None

    def begin(self, scenario, seed):
        self._dice = RandomDice(random.Random(seed))
        create_campaign(self.path, scenario, self._dice)
        self._open()
        # The states that undo must come back through, latest last.
        self._trail = [self.state]

    def teardown(self):
        if self.table:
            self.table.campaign.close()
        self._folder.cleanup()

    def attempt(self, verb, /, **fields):
        """Send a command and return its reply. `self.state` is then up to date."""
        stored = everything_stored(self.path)
        reply = self.table.reply({"do": verb, **fields})
        if not reply["ok"]:
            assert everything_stored(self.path) == stored, "a refusal wrote something"
            return reply
        self._accepted[verb] += 1
        self._look()
        with self.table.campaign.snapshot() as snapshot:
            entries = snapshot.log.of_step(snapshot.revision)
        for entry in entries:
            assert report(entry, GREGORIAN).title
        if entries:
            self._trail.append(self.state)
            self._retrace("undo", self._trail[-2])
            self._retrace("redo", self._trail[-1])
        return reply

    @rule()
    def undo(self):
        if len(self._trail) == 1:
            self.table.refuses("nothing_to_undo", "undo")
        else:
            self._trail.pop()
            self._retrace("undo", self._trail[-1])

    @rule()
    def reopen(self):
        before = self.state
        self.table.campaign.close()
        self._open()
        assert self.state == before

    def _open(self):
        self.table = Table(OpenCampaign(self.path, self._dice))
        self._look()

    def _look(self):
        self.state = self.table.ask("state")
        del self.state["revision"]

    def _retrace(self, verb, expected):
        assert self.table.do(verb).keys().isdisjoint({"dice", "happened"})
        self._look()
        assert self.state == expected, f"{verb} came to another state"
