"""Finding out whether a command has all its real dice, without playing it."""

from metanow.campaign.command import Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.opened import OpenCampaign, check_allowed
from metanow.campaign.pause import check_unpaused
from metanow.campaign.seat import Seat
from metanow.dates import refusing_with_names
from metanow.dice import TableDice


def rehearse(campaign: OpenCampaign, command: Rolling, seat: Seat) -> None:
    """Decide on a draft that is thrown away, and raise any refusal, such as `needs_die`.

    No die is rolled and no outcome is told, so nobody can walk away from a roll that they dislike.
    """
    with campaign.snapshot() as snapshot, refusing_with_names(snapshot.view):
        check_allowed(command, seat, snapshot.view)
        check_unpaused(command, snapshot.view)
        dice = TableDice(command.dice or (), None)
        command.decide(CommandContext(snapshot.view, dice, seat))
        dice.check_all_used()
