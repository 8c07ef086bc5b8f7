"""Looking at a campaign as its players do."""

from metanow.base.errors import MetanowError
from metanow.campaign.seat import Seat

ADA = Seat("1", "Pat", "t1")


def as_ada(table, **line):
    try:
        return table.campaign.send(line, ADA)
    except MetanowError as refusal:
        return refusal.reply()


def party(table, who="Ada"):
    return table.ask("known", who=who)["traveller"]


def revealed(table, who=None):
    return table.ask("known", who=who)["revealed"]
