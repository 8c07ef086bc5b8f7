"""Checking a dream's aim, and the deed that the dream becomes."""

from contextlib import suppress

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View
from metanow.dates import Calendar, Day, calendar_of, includes, spoken
from metanow.rules.dream.records import Aim, Dream
from metanow.rules.history import deeds
from metanow.rules.history.entities.changes import NONE_GIVEN, GivenChanges
from metanow.rules.history.events import find_event
from metanow.rules.history.records import EVENTS, Event
from metanow.rules.joined.records import DREAM_CHANGES, DREAMT, DreamChanges, Dreamt
from metanow.rules.joined.sights import Sight, find_known
from metanow.rules.waves.records import Traveller
from metanow.rules.waves.timescape import wave_under


def check_aim(view: View, traveller: Traveller, aim: Aim, *, secrets: bool) -> Aim:
    """Refuse an aim that no deed could have today, or return it with its events' ids."""
    if aim.affects and aim.rewrites:
        raise MetanowError(
            "bad_field",
            "A dream either rewrites one of today’s events or affects later ones. Pick one.",
        )
    today = wave_under(view, traveller).date
    calendar = calendar_of(view)
    if aim.rewrites:
        event, seen = _find(view, traveller, aim.rewrites, secrets)
        if not includes(event.date, today, calendar):
            raise _wrong_time("not_today", seen, today, "rewrites only an event of today", calendar)
        return Aim(rewrites=event.id)
    found = [_find(view, traveller, name, secrets) for name in aim.affects]
    for event, seen in found:
        if event.day <= today:
            raise _wrong_time(
                "bad_cause", seen, today, "affects only events of a later date", calendar
            )
    return Aim(tuple(dict.fromkeys(event.id for event, _ in found)))


def _find(view: View, traveller: Traveller, name: str, secrets: bool) -> tuple[Event, Sight]:
    if secrets:
        return find_known(view, traveller, name)
    try:
        event = find_event(view, name)
    except MetanowError:
        # The host may be playing through a seat's eyes, where events go by their handles.
        with suppress(MetanowError):
            return find_known(view, traveller, name)
        raise
    return event, Sight(event.id, event.title, spoken(event.date, calendar_of(view)), None)


def _wrong_time(code: str, seen: Sight, today: Day, rule: str, calendar: Calendar) -> MetanowError:
    return MetanowError(
        code,
        f"A dream {rule}. {quote(seen.title)} is dated {seen.date}, and here it is "
        f"{spoken(today, calendar)}. Pick another event, or journey first.",
    )


def keep_changes(draft: Draft, dream_id: str, changes: GivenChanges, *, secrets: bool) -> None:
    """Keep a proposed dream's changes by name: nobody is made or touched until it comes true."""
    # To refuse a player's unknown name would tell them which names the GM has.
    if not secrets:
        changes.check_names(draft)
    draft.put(DREAM_CHANGES, DreamChanges(dream_id, changes))


def do_dream(draft: Draft, traveller: Traveller, dream: Dream, aim: Aim) -> None:
    """Make a dream a deed. Days may have passed since its proposal, so it hits what it can."""
    kept, given = draft.get(DREAM_CHANGES), NONE_GIVEN
    if kept and kept.dream == dream.id:
        draft.remove(DREAM_CHANGES)
        # The die is cast, so changes that would pass a limit are left out and not refused.
        with suppress(MetanowError):
            _do_deed(Draft(draft), traveller, dream, aim, kept.changes.making_all())
            given = kept.changes.making_all()
    _do_deed(draft, traveller, dream, aim, given)


def _do_deed(
    draft: Draft, traveller: Traveller, dream: Dream, aim: Aim, given: GivenChanges
) -> None:
    today = wave_under(draft, traveller).date
    event = draft.get(EVENTS, fold(aim.rewrites)) if aim.rewrites else None
    if event and includes(event.date, today, calendar_of(draft)):
        deed = deeds.redo_event(draft, traveller, event, dream.text, given=given)
    else:
        events = (draft.get(EVENTS, fold(event_id)) for event_id in aim.affects)
        later = [event for event in events if event and event.day > today]
        deed = deeds.do_deed(draft, traveller, dream.text, affects=later, given=given)
    draft.put(DREAMT, Dreamt(deed.version, dream.id))
