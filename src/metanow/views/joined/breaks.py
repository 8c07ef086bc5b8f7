"""The cards that tell dreamers of this morning's waves. Nothing here keeps secrets."""

from metanow.campaign.context import Snapshot
from metanow.dates import calendar_of
from metanow.rules.dream.arc import is_ending
from metanow.rules.dream.happenings import DreamProposed
from metanow.rules.joined.happenings import AnswerProposed, LeftToDice
from metanow.rules.waves.happenings import DayBegan
from metanow.rules.waves.records import CLOCK, TRAVELLERS
from metanow.views.history.morning import Break, breaks
from metanow.views.report import morning
from metanow.views.story.ending import between_stories


def todays_breaks(snapshot: Snapshot) -> list[tuple[Break, set[str]]]:
    """Return each card with the ids of the travellers who still stand where it broke over them."""
    if is_ending(snapshot.view) or snapshot.once(between_stories):
        return []
    view, today = snapshot.view, snapshot.view.one(CLOCK).meta_day
    reports = morning(snapshot.log, today, calendar_of(view))
    stayed = [it for it in view.all(TRAVELLERS) if it.jumped_on != today]
    cards = [
        (card, {it.id for it in stayed if it.name in card.told.names})
        for card in breaks(view, reports[0].entry.happened if reports else ())
    ]
    return [(card, readers) for card, readers in cards if readers]


def played_on(snapshot: Snapshot) -> bool:
    """Say whether the table has dreamed or answered since morning, and so has read its cards."""
    moves = snapshot.log.latest_with([DayBegan, DreamProposed, AnswerProposed, LeftToDice])
    latest = next(moves, None)
    return latest is not None and not any(isinstance(it, DayBegan) for it in latest.happened)
