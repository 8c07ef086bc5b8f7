"""Where travellers are, and who has stayed on which dates."""

from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.happenings import Happening, happening
from metanow.base.names import loosely
from metanow.base.records import Kind, View, sortable
from metanow.dates import Day
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller
from metanow.rules.waves.timescape import wave_under


@dataclass(frozen=True)
class PlaceLeft:
    """A place that a traveller left so many `days` after they arrived."""

    days: int
    place: str


@dataclass(frozen=True)
class Whereabouts:
    """A traveller's place, and those that they have `left` during their stay."""

    traveller: str
    place: str = ""
    left: tuple[PlaceLeft, ...] = ()

    def place_after(self, days: int) -> str:
        return next((it.place for it in self.left if days < it.days), self.place)


@dataclass(frozen=True)
class Stay:
    """A stay that no transformation ended. `selves` are the travellers who lived it."""

    number: int
    name: str
    first: Day
    last: Day
    whereabouts: Whereabouts
    selves: tuple[str, ...]


@dataclass(frozen=True)
class Visitor:
    """Somebody who is there on a date. Their day of arrival is `day_of_stay` 1."""

    name: str
    place: str
    day_of_stay: int
    earlier_self: bool
    left_on: Day | None
    """The last date of their stay, unless it goes on."""


@happening("place_changed")
class PlaceChanged(Happening):
    name: str
    place: str


WHEREABOUTS = Kind("whereabouts", Whereabouts, lambda it: it.traveller)
STAYS = Kind(
    "stay", Stay, lambda it: str(it.number), lambda it: sortable(it.last) + sortable(it.number)
)


def whereabouts_of(view: View, traveller: Traveller) -> Whereabouts:
    return view.get(WHEREABOUTS, traveller.id) or Whereabouts(traveller.id)


def place_of(view: View, traveller: Traveller) -> str:
    return whereabouts_of(view, traveller).place


def go_to(draft: Draft, traveller: Traveller, place: str) -> None:
    """Put a traveller in a place or, given an empty one, in none. It takes no time."""
    was = whereabouts_of(draft, traveller)
    if place == was.place:
        return
    days = 0 if traveller.arrived is None else wave_under(draft, traveller).date - traveller.arrived
    since = was.left[-1].days if was.left else 0
    left = (*was.left, PlaceLeft(days, was.place)) if days > since else was.left
    draft.put(WHEREABOUTS, Whereabouts(traveller.id, place, left))
    draft.note(PlaceChanged(traveller.name, place))


def rename_place(draft: Draft, old: str, new: str) -> None:
    """Give a place its new name wherever a traveller is, or has been."""

    def name(place: str) -> str:
        return new if loosely(place) == loosely(old) else place

    def renamed(was: Whereabouts) -> Whereabouts:
        left = tuple(replace(it, place=name(it.place)) for it in was.left)
        return replace(was, place=name(was.place), left=left)

    for was in draft.all(WHEREABOUTS):
        if (now := renamed(was)) != was:
            draft.put(WHEREABOUTS, now)
    for stay in draft.all(STAYS):
        if (now := renamed(stay.whereabouts)) != stay.whereabouts:
            draft.put(STAYS, replace(stay, whereabouts=now))


def finish_stay(draft: Draft, traveller: Traveller) -> None:
    """Keep the stay of a traveller, who is given as they were before they left."""
    if stay := _stay_so_far(draft, traveller):
        draft.put(STAYS, stay)
    lose_stay(draft, traveller)


def lose_stay(draft: Draft, traveller: Traveller) -> None:
    """Leave nothing of the traveller's stay but the place where it ended."""
    if (was := whereabouts_of(draft, traveller)).left:
        draft.put(WHEREABOUTS, replace(was, left=()))


def _stay_so_far(view: View, traveller: Traveller) -> Stay | None:
    if traveller.stay is None or traveller.arrived is None:
        return None
    dates = traveller.arrived, wave_under(view, traveller).date
    where = whereabouts_of(view, traveller)
    return Stay(traveller.stay, traveller.name, *dates, where, (traveller.id,))


def share_stays(draft: Draft, giver: Traveller, taker: Traveller) -> None:
    """Make one traveller's earlier selves another's too."""
    for stay in draft.all(STAYS):
        if giver.id in stay.selves and taker.id not in stay.selves:
            draft.put(STAYS, replace(stay, selves=(*stay.selves, taker.id)))


def forget_stays(draft: Draft, traveller: Traveller) -> None:
    draft.remove(WHEREABOUTS, traveller.id)
    for stay in draft.all(STAYS):
        if stay.selves == (traveller.id,):
            draft.remove(STAYS, STAYS.key(stay))
        elif traveller.id in stay.selves:
            selves = tuple(it for it in stay.selves if it != traveller.id)
            draft.put(STAYS, replace(stay, selves=selves))


def visitors(view: View, day: Day, traveller: Traveller | None = None) -> list[Visitor]:
    """Return all who stay on a date, but for the traveller as they now are, first come first."""
    # No stay is longer than the campaign, so one that ended much later had not begun.
    longest = view.one(CLOCK).meta_day
    finished = list(view.scan(STAYS, sortable(day), sortable(day + longest + 1)))
    going_on = (
        _stay_so_far(view, who)
        for who in view.all(TRAVELLERS)
        if not (traveller and who.id == traveller.id and wave_under(view, who).date == day)
    )
    stays = [it for it in (*finished, *going_on) if it and it.first <= day <= it.last]
    return [
        Visitor(
            _name_now(view, stay),
            stay.whereabouts.place_after(day - stay.first),
            day - stay.first + 1,
            traveller is not None and traveller.id in stay.selves,
            stay.last if stay in finished else None,
        )
        for stay in sorted(stays, key=lambda it: (it.first, it.number))
    ]


def _name_now(view: View, stay: Stay) -> str:
    traveller = view.get(TRAVELLERS, stay.whereabouts.traveller)
    return traveller.name if traveller else stay.name
