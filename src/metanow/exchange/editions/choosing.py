"""Making the edition that is asked for."""

from metanow.base.errors import MetanowError
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.progress import Progress
from metanow.dates import calendar_of
from metanow.exchange.editions.edition import Edition
from metanow.exchange.editions.for_gm import gm_edition
from metanow.exchange.editions.for_party import party_edition
from metanow.exchange.recap import known_to


def edition_for(snapshot: Snapshot, who: str | None, progress: Progress) -> Edition:
    """`who` is a traveller, "everybody" or, for the GM, None."""
    about, view = snapshot.about, snapshot.view
    if about.game not in WITH_TIMESCAPE:
        raise MetanowError("wrong_game", "Dream keeps no history of events. Export its recap.")
    if who is None:
        return gm_edition(view, about.title, progress)
    return party_edition(about.title, known_to(view, who), calendar_of(view))
