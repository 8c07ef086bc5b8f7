"""What the commands of Joined have in common."""

from metanow.base.records import View
from metanow.campaign.about import Game
from metanow.campaign.dream.command import DreamerCommand
from metanow.rules.dream.records import Dreamer
from metanow.rules.dream.table import find_dreamer

JOINED: frozenset[Game] = frozenset({"joined"})


class JoinedMove(DreamerCommand):
    games = JOINED

    def dreamer(self, view: View) -> Dreamer:
        return find_dreamer(view, self.who)
