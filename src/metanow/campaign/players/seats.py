"""Which traveller a seat plays."""

from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.seat import Seat
from metanow.rules.joined.travellers import reader_of
from metanow.rules.waves.records import Traveller


def traveller_in(seat: Seat, view: View) -> Traveller | None:
    return reader_of(view, seat.character)


def travels_as(seat: Seat, view: View, who: str) -> bool:
    """Say whether `who` names this seat's own traveller, without looking at any other."""
    traveller = traveller_in(seat, view)
    return traveller is not None and fold(traveller.name) == fold(who)
