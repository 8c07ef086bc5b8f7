"""Each dreamer is a traveller: finding one from the other, and keeping the two in step."""

from dataclasses import replace
from itertools import count

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import check_unused, find_named, loosely, matching
from metanow.base.records import View
from metanow.dates import Day, calendar_of, spoken
from metanow.rules.dream.records import DREAMERS, Dreamer
from metanow.rules.history import journals, stays
from metanow.rules.joined.happenings import HomeNamed
from metanow.rules.joined.records import DREAMER_TRAVELLERS, DreamerTraveller
from metanow.rules.waves import travel
from metanow.rules.waves.listener import TimescapeListener
from metanow.rules.waves.parties import party_of
from metanow.rules.waves.placing import start_wave
from metanow.rules.waves.records import CLOCK, TRAVELLERS, Traveller, Wave
from metanow.rules.waves.timescape import present, wave_on, wave_under


def traveller_of(view: View, character: str | None) -> Traveller | None:
    """Return the traveller for a dreamer's id or its own. One who has left play has none."""
    if character is None:
        return None
    link = view.get(DREAMER_TRAVELLERS, character)
    return view.get(TRAVELLERS, link.traveller if link else party_of(view, character))


def reader_of(view: View, character: str | None) -> Traveller | None:
    """Return the traveller whose journal and reveals a character reads, in play or not.

    It has the dreamer's name, since the traveller's own may tell of a hidden namesake.
    """
    traveller = traveller_of(view, character)
    link = view.get(DREAMER_TRAVELLERS, character or "")
    if link is None:
        return traveller and as_told(view, traveller)
    name = view.one(DREAMERS, link.dreamer).name
    return replace(traveller, name=name) if traveller else Traveller(link.number, name)


def as_told(view: View, traveller: Traveller) -> Traveller:
    """Return the traveller under the name by which the players know them."""
    dreamer = dreamer_within(view, traveller)
    return replace(traveller, name=dreamer.name) if dreamer else traveller


def readers(view: View) -> list[Traveller]:
    """Return all who have a journal: the travellers, then the dreamers who have left play."""
    links = (it for it in view.all(DREAMER_TRAVELLERS) if not view.get(TRAVELLERS, it.traveller))
    return [*view.all(TRAVELLERS), *filter(None, (reader_of(view, it.dreamer) for it in links))]


def find_reader(view: View, name: str) -> Traveller:
    """Find one of the `readers` by the name that the host knows, and name them as players do."""
    return as_told(view, find_named(name, readers(view), "traveller"))


def traveller_in_play(view: View, dreamer: Dreamer) -> Traveller:
    """Return the traveller of a dreamer who is in play."""
    return view.one(TRAVELLERS, view.one(DREAMER_TRAVELLERS, dreamer.id).traveller)


def wave_of(view: View, dreamer: Dreamer) -> Wave:
    return wave_under(view, traveller_in_play(view, dreamer))


def dreamer_within(view: View, traveller: Traveller) -> Dreamer | None:
    links = (link for link in view.all(DREAMER_TRAVELLERS) if link.traveller == traveller.id)
    return next((view.get(DREAMERS, link.dreamer) for link in links), None)


def has_dreamed(view: View, dreamer: Dreamer) -> bool:
    """Say whether the dreamer has rolled for a dream in this round."""
    return view.one(DREAMER_TRAVELLERS, dreamer.id).dreamed_on == view.one(CLOCK).meta_day


def namesake(view: View, dreamer: Dreamer) -> Traveller | None:
    """Return the traveller of that name, unless they are a dreamer already."""
    named = matching(dreamer.name, view.all(TRAVELLERS), lambda it: it.name)
    return next((it for it in named if dreamer_within(view, it) is None), None)


def add_traveller_for(draft: Draft, listener: TimescapeListener, dreamer: Dreamer, at: Day) -> None:
    traveller = travel.add_traveller(draft, listener, _free_name(draft, dreamer.name), at)
    draft.put(DREAMER_TRAVELLERS, DreamerTraveller(dreamer.id, traveller.number))


def adopt(
    draft: Draft, listener: TimescapeListener, dreamer: Dreamer, traveller: Traveller
) -> None:
    """Make a traveller into this dreamer. They keep their place and journal, but no machine."""
    draft.put(DREAMER_TRAVELLERS, DreamerTraveller(dreamer.id, traveller.number))
    traveller = draft.put(TRAVELLERS, replace(traveller, range_years=None, recharge_days=None))
    if traveller.embedded:
        travel.jump(draft, listener, traveller, present(draft).date)


def name_home(draft: Draft, listener: TimescapeListener, dreamer: Dreamer, day: Day) -> None:
    """Start a free wave on the dreamer's home date, unless one stands there already."""
    link = draft.one(DREAMER_TRAVELLERS, dreamer.id)
    if link.home is not None:
        calendar = calendar_of(draft)
        raise MetanowError(
            "has_home",
            f"{dreamer.name} already calls {spoken(link.home, calendar)} home. "
            "The host can add more waves under “Waves and cells…”.",
        )
    draft.put(DREAMER_TRAVELLERS, replace(link, home=day))
    draft.note(HomeNamed(dreamer.name, day))
    if wave_on(draft, day) is None:
        start_wave(draft, listener, day, dreamer.name)


def rename(draft: Draft, dreamer: Dreamer) -> None:
    if traveller := traveller_of(draft, dreamer.id):
        others = (other for other in draft.all(TRAVELLERS) if other.id != traveller.id)
        check_unused(dreamer.name, others, "traveller", was=traveller.name)
        draft.put(TRAVELLERS, replace(traveller, name=dreamer.name))


def vanish(draft: Draft, dreamer: Dreamer) -> None:
    """Take the dreamer off the timescape. The listener is not told, so the journal stays."""
    if traveller := traveller_of(draft, dreamer.id):
        stays.finish_stay(draft, traveller)
        draft.remove(TRAVELLERS, traveller.id)


def reappear(draft: Draft, dreamer: Dreamer) -> None:
    """Stand a dreamer who had left play on the present, as the traveller that they were."""
    number = draft.one(DREAMER_TRAVELLERS, dreamer.id).number
    traveller = Traveller(number, _free_name(draft, dreamer.name))
    journals.write(draft, travel.begin_stay(draft, traveller, present(draft)), "began")


def remove(draft: Draft, listener: TimescapeListener, dreamer: Dreamer) -> None:
    number = draft.one(DREAMER_TRAVELLERS, dreamer.id).number
    traveller = traveller_of(draft, dreamer.id) or Traveller(number, dreamer.name)
    draft.remove(DREAMER_TRAVELLERS, dreamer.id)
    travel.remove_traveller(draft, listener, traveller)


def _free_name(view: View, name: str) -> str:
    """Refusing a name that a GM's traveller has would tell a player that they exist."""
    taken = {loosely(traveller.name) for traveller in view.all(TRAVELLERS)}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(it for it in names if loosely(it) not in taken)
