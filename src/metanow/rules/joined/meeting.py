"""A journey to a friend, and not to a date: it goes to wherever they stand when it sets out.

So a party that has split can meet although a GM keeps dates secret, or the day turns meanwhile.
"""

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.dates import Day
from metanow.rules.dream.records import DREAMERS, Destination, Dreamer
from metanow.rules.dream.table import find_dreamer
from metanow.rules.joined.travellers import wave_of
from metanow.rules.waves.timescape import present

_MEET = "meet "


def to_meet(friend: Dreamer) -> str:
    """Return what to type as the destination."""
    return _MEET + friend.name


def read_meeting(view: View, dreamer: Dreamer, typed: str) -> Destination | None:
    """Read "meet Bo". Return None for any other destination."""
    if not typed.lower().startswith(_MEET):
        return None
    friend = find_dreamer(view, typed[len(_MEET) :].strip())
    to = Destination(f"wherever {friend.name} is", meets=friend.id)
    if day_of(view, to) == wave_of(view, dreamer).date:
        raise MetanowError(
            "already_there", f"{dreamer.name} is there already. Name somebody else, or a date."
        )
    return to


def day_of(view: View, to: Destination) -> Day:
    """Return the date that a journey would land on, if it went now."""
    if to.meets is None:
        return present(view).date if to.day is None else to.day
    friend = view.get(DREAMERS, to.meets)
    if friend is None or not friend.in_play:
        raise MetanowError(
            "left_play", "Nobody can meet a dreamer who has left play. Journey to a date instead."
        )
    return wave_of(view, friend).date


def friends_elsewhere(view: View, dreamer: Dreamer) -> list[Dreamer]:
    here = wave_of(view, dreamer)
    return [it for it in view.all(DREAMERS) if it.in_play and wave_of(view, it) != here]
