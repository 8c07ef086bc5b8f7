"""The deeds that a traveller answers for, though the other half of their party is named as doer."""

from dataclasses import dataclass

from metanow.base.draft import Draft
from metanow.base.records import Kind, View
from metanow.rules.history.deeds import deeds_of_stay
from metanow.rules.history.records import DEEDS, Deed
from metanow.rules.waves.records import Traveller


@dataclass(frozen=True)
class SharedDeeds:
    """They count only for as long as the traveller is in that `stay`."""

    traveller: str
    stay: int | None
    versions: tuple[int, ...]


SHARED_DEEDS = Kind("shared_deeds", SharedDeeds, lambda it: it.traveller)


def deeds_at_stake(view: View, traveller: Traveller) -> list[Deed]:
    """Return the deeds that a transformation would wipe, in the order they were done."""
    deeds = {*deeds_of_stay(view, traveller), *_shared(view, traveller)}
    return sorted((it for it in deeds if not it.withdrawn), key=lambda it: it.version)


def _shared(view: View, traveller: Traveller) -> list[Deed]:
    shared = view.get(SHARED_DEEDS, traveller.id)
    versions = shared.versions if shared and shared.stay == traveller.stay else ()
    return [deed for number in versions if (deed := view.get(DEEDS, str(number)))]


def share_deeds(draft: Draft, giver: Traveller, taker: Traveller) -> None:
    """Count the deeds of one traveller's stay among those of another's."""
    versions = {it.version for it in (*_shared(draft, taker), *deeds_at_stake(draft, giver))}
    if versions:
        draft.put(SHARED_DEEDS, SharedDeeds(taker.id, taker.stay, tuple(sorted(versions))))
