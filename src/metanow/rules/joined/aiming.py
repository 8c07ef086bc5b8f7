"""Checking a dream's aim, and the deed that the dream becomes."""

from collections.abc import Callable
from contextlib import suppress

from metanow.base import limits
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
from metanow.rules.joined import reaching
from metanow.rules.joined.house_rules import joined_rules
from metanow.rules.joined.records import DREAM_CHANGES, DREAMT, DreamChanges, Dreamt
from metanow.rules.joined.sights import Sight, find_known
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.records import WAVES, Traveller
from metanow.rules.waves.timescape import wave_under

Listening = Callable[[Draft], TimescapeListener]
"""Makes the listener for a draft, which may be a trial one."""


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
        if reaching.within_reach(view, event, today):
            if not (secrets or reaching.has_room(view, event)):
                limits.check_room(view.count(WAVES), limits.WAVES, "waves")
        elif not includes(event.date, today, calendar):
            earlier = ", or an earlier one inside the timescape" * joined_rules(view).reach_back
            rule = f"rewrites only an event of today{earlier}"
            raise _wrong_time("not_today", seen, today, rule, calendar)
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


def do_dream(
    draft: Draft, listening: Listening, traveller: Traveller, dream: Dream, aim: Aim
) -> None:
    """Make a dream a deed. Days may have passed since its proposal, so it hits what it can."""
    kept, given = draft.get(DREAM_CHANGES), NONE_GIVEN
    if kept and kept.dream == dream.id:
        draft.remove(DREAM_CHANGES)
        # The die is cast, so changes that would pass a limit are left out and not refused.
        with suppress(MetanowError):
            _do_deed(Draft(draft), listening, traveller, dream, aim, kept.changes.making_all())
            given = kept.changes.making_all()
    _do_deed(draft, listening, traveller, dream, aim, given)


def _do_deed(
    draft: Draft,
    listening: Listening,
    traveller: Traveller,
    dream: Dream,
    aim: Aim,
    given: GivenChanges,
) -> None:
    today = wave_under(draft, traveller).date
    event = draft.get(EVENTS, fold(aim.rewrites)) if aim.rewrites else None
    signed = dream.who if joined_rules(draft).named_dreams else ""
    text = in_history(dream.text, signed)
    if event and includes(event.date, today, calendar_of(draft)):
        deed = deeds.redo_event(draft, traveller, event, text, given=given)
    elif event and reaching.within_reach(draft, event, today) and reaching.has_room(draft, event):
        deed = reaching.reach_back(
            draft, listening(draft), traveller, event, text, given, dreamer=dream.who
        )
    else:
        events = (draft.get(EVENTS, fold(event_id)) for event_id in aim.affects)
        later = [event for event in events if event and event.day > today]
        deed = deeds.do_deed(draft, traveller, text, affects=later, given=given)
    draft.put(DREAMT, Dreamt(deed.version, dream.id, signed=signed))


def in_history(text: str, signed: str) -> str:
    """Put the dreamer's name to a dream, since “I have a photograph” does not say who has."""
    named = f"{signed} dreamed: {text}"
    return named if signed and len(named) <= limits.TEXT_LENGTH else text
