"""Where and when each dreamer is, and how the round stands, in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.base.words import count, sentence
from metanow.dates import Day, calendar_of
from metanow.rules.dream.records import DREAMERS, Dreamer
from metanow.rules.history.books import Book, brings_change
from metanow.rules.history.journals import journal, just_transformed
from metanow.rules.joined.house_rules import joined_rules
from metanow.rules.joined.records import DREAMER_TRAVELLERS
from metanow.rules.joined.travellers import has_dreamed, traveller_in_play, traveller_of, wave_of
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.outlook import Meeting
from metanow.rules.waves.records import CLOCK, WAVES, Traveller, Wave, wave_label
from metanow.rules.waves.timescape import wave_under
from metanow.views.plans.hurrying import far_wave
from metanow.views.waves.cards import in_days


@dataclass(frozen=True)
class Place:
    """Where there is a GM, only the `date` and the `stay` are a player's to know."""

    date: Day
    stay: str
    party: Sequence[str] = ()
    pool: str = ""
    coming: str = ""
    changing: bool = False
    """Whether the wave that is `coming` brings another history."""
    far: str | None = None
    """The id of a wave behind them that is far off, and could be hurried."""


@dataclass(frozen=True)
class Round:
    meta_day: int
    dreamed: Sequence[str]
    yet_to_dream: Sequence[str]
    homeless: Sequence[str]


@memoized
def this_round(view: View) -> Round:
    dreamers = view.all(DREAMERS)
    active = [dreamer for dreamer in dreamers if dreamer.is_active]
    return Round(
        view.one(CLOCK).meta_day,
        [dreamer.name for dreamer in dreamers if has_dreamed(view, dreamer)],
        [dreamer.name for dreamer in active if not has_dreamed(view, dreamer)],
        [
            dreamer.name
            for dreamer in active
            if view.one(DREAMER_TRAVELLERS, dreamer.id).home is None
        ],
    )


@memoized
def place(view: View, dreamer: Dreamer, meetings: tuple[Meeting, ...] | None) -> Place | None:
    """Where a GM keeps the coming `meetings` secret, it tells only the date and the stay."""
    traveller = traveller_of(view, dreamer.id)
    if traveller is None:
        return None
    if meetings is None:
        return Place(wave_under(view, traveller).date, _stay(view, traveller))
    return _open_place(view, traveller, meetings)


@memoized
def places(view: View, meetings: tuple[Meeting, ...]) -> list[Place]:
    """Return each date on which dreamers stand, earliest first. It keeps no secrets."""
    first = {wave_of(view, it).date: traveller_in_play(view, it) for it in reversed(_in_play(view))}
    return [_open_place(view, first[date], meetings) for date in sorted(first)]


def _in_play(view: View) -> list[Dreamer]:
    return [dreamer for dreamer in view.all(DREAMERS) if dreamer.in_play]


def _stay(view: View, traveller: Traveller) -> str:
    assert traveller.arrived is not None
    days = wave_under(view, traveller).date - traveller.arrived
    if days:
        return f"here {count(days, 'day')}"
    lines = journal(view, traveller.id, newest_first=True)
    return "transformed today" if just_transformed(it.what for it in lines) else "arrived today"


def _open_place(view: View, traveller: Traveller, meetings: Sequence[Meeting]) -> Place:
    wave = wave_under(view, traveller)
    party = [it.name for it in _in_play(view) if wave_of(view, it) == wave]
    stay = "on the present" if wave.is_present else _stay(view, traveller)
    reaching = (it for it in meetings if traveller.id in [who.id for who in it.travellers])
    coming, changing = "No wave is on its way here.", False
    if meeting := next(reaching, None):
        mover = view.get(WAVES, meeting.move.wave.id) or meeting.move.wave
        changing = brings_change(Book(view, mover), Book(view, wave))
        what = f"of strength {mover.strength}" if changing else "which carries no change"
        calendar = calendar_of(view)
        coming = (
            f"{sentence(wave_label(mover, calendar))}, {what}, arrives {in_days(meeting.in_days)}."
        )
    far = far_wave(view)
    behind = far if far and view.one(WAVES, far).date < wave.date else None
    return Place(wave.date, stay, party, _pool(view, wave), coming, changing, behind)


def _pool(view: View, wave: Wave) -> str:
    if wave.is_present:
        unless = " unless they reach back" if joined_rules(view).reach_back else ""
        return f"Dreams on the present build no wave{unless}."
    limit = view.one(WAVES_RULES).pool_limit
    full = f" ({limit} count)" if wave.attempts > limit else ""
    return f"{count(wave.attempts, 'attempt')} in the pool{full} · strength {wave.strength}"
