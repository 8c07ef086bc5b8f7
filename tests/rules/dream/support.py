from metanow.campaign.seat import Seat
from metanow.rules.dream.table import find_dreamer
from metanow.views.dream.moves import moves
from tests.support import Table


class DreamTable(Table):
    @property
    def dream(self):
        return self.ask("dream")["dream"]

    @property
    def stage(self):
        return self.dream["stage"]

    @property
    def texts(self):
        return [dream["text"] for dream in self.dream["dreams"]]

    def sheet(self, name):
        return next(dreamer for dreamer in self.dream["dreamers"] if dreamer["name"] == name)

    def seat(self, name):
        return Seat(f"seat of {name}", name, self.sheet(name)["id"])

    def propose(self, attribute="foresight", who="Ana", text="I have the key.", **fields):
        return self.do("dream", who=who, attribute=attribute, text=text, **fields)["proposal"]

    def roll(self, face, attribute="foresight", who="Ana", **fields):
        """Propose a dream, have it backed, and roll that face for it."""
        self.propose(attribute, who, **fields)
        if self.stage == "backing":
            self.do("table_agrees")
        self.do("roll", who=who, dice=[face])

    def take(self, attribute="foresight", who="Ana", **fields):
        self.roll(6, attribute, who, **fields)
        self.do("choose", who=who, choice="take")

    def moves(self, name):
        with self.campaign.snapshot() as snapshot:
            return moves(snapshot.view, find_dreamer(snapshot.view, name))
