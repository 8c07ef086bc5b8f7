"""With `reach_back`, a dream rewrites an earlier event from afar, and its dreamer waits for it."""

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.dates import Day, calendar_of, includes
from metanow.rules.history.deeds import redo_from_afar
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.records import Deed, Event
from metanow.rules.joined.happenings import ReachedBack
from metanow.rules.joined.house_rules import joined_rules
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.placing import start_wave
from metanow.rules.waves.records import CLOCK, WAVES, Traveller
from metanow.rules.waves.timescape import wave_on


def within_reach(view: View, event: Event, today: Day) -> bool:
    """Say whether a dreamer who stands on `today` could rewrite the event from afar."""
    return (
        joined_rules(view).reach_back
        and view.one(CLOCK).past <= event.day < today
        and not includes(event.date, today, calendar_of(view))
    )


def has_room(view: View, event: Event) -> bool:
    """Say whether the event's date has a wave, or one more can start."""
    return wave_on(view, event.day) is not None or view.count(WAVES) <= limits.WAVES


def reach_back(
    draft: Draft,
    listener: TimescapeListener,
    traveller: Traveller,
    event: Event,
    text: str,
    given: GivenChanges,
    *,
    dreamer: str,
) -> Deed:
    wave = wave_on(draft, event.day) or start_wave(draft, listener, event.day, traveller.name)
    draft.note(ReachedBack(dreamer))
    return redo_from_afar(draft, traveller, wave, event, text, given)
