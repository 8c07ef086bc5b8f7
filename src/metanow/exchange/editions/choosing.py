"""Making the edition that is asked for."""

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.exchange.records import digest
from metanow.campaign.progress import Progress
from metanow.campaign.what_ifs import original_title
from metanow.dates import calendar_of
from metanow.exchange.editions.edition import Edition
from metanow.exchange.editions.for_gm import gm_edition
from metanow.exchange.editions.for_party import party_edition
from metanow.exchange.recap import known_to
from metanow.rules.joined.travellers import find_reader
from metanow.rules.players.reveals import EVERYBODY
from metanow.rules.waves.records import TRAVELLERS


def edition_for(snapshot: Snapshot, who: str | None, progress: Progress) -> Edition:
    """`who` is a traveller, "everybody" or, for the GM, None."""
    about, view = snapshot.about, snapshot.view
    if about.game not in WITH_TIMESCAPE:
        raise MetanowError("wrong_game", "Dream keeps no history of events. Export its recap.")
    if who is None:
        return gm_edition(view, _key(snapshot, ""), about.title, progress)
    readers = EVERYBODY if fold(who) == EVERYBODY else _first_name(snapshot, who)
    key = _key(snapshot, readers)
    return party_edition(key, about.title, known_to(view, who), calendar_of(view))


def _first_name(snapshot: Snapshot, who: str) -> str:
    """A traveller's id would tell how many others there were, though they be secret."""
    reader = find_reader(snapshot.view, who)
    earlier = (was for _, was, _ in snapshot.log.replaced(TRAVELLERS) if was.id == reader.id)
    return next(earlier, snapshot.view.get(TRAVELLERS, reader.id) or reader).name


def _key(snapshot: Snapshot, readers: str) -> str:
    """A campaign is known by when it began, and as what. Its what-ifs began so too."""
    began = (f"{it.time} {it.command.get('title')}" for it in snapshot.log.of_step(0)[:1])
    what_if = snapshot.about.title if original_title(snapshot.view) else ""
    return digest([*began, what_if, readers])
