"""Deeds that a wave has wiped, and the Selfhood roll to keep one of them.

The chance lasts for as long as the dreamer stays where the wave left them, and blocks nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.memo import memoized
from metanow.base.names import loosely, quote
from metanow.base.records import View
from metanow.base.words import listed
from metanow.dice import Dice
from metanow.rules.dream.happenings import AttributeRolled
from metanow.rules.dream.menace import gain
from metanow.rules.dream.records import DREAMS, Dream, Dreamer
from metanow.rules.dream.resolving import roll_attribute
from metanow.rules.dream.sheets import table_changed
from metanow.rules.dream.world import World
from metanow.rules.history.deeds import put_back
from metanow.rules.history.events import event_of
from metanow.rules.history.records import DEEDS, Deed
from metanow.rules.history.versions import version_of
from metanow.rules.joined.happenings import DreamsWiped, LossEnded
from metanow.rules.joined.records import DREAMT, LOSSES, Loss
from metanow.rules.joined.travellers import traveller_in_play, wave_of


@dataclass(frozen=True)
class Lost:
    """A wiped deed. Most are dreams, but the host may record other deeds for a dreamer."""

    deed: Deed
    text: str
    dream: Dream | None

    @property
    def name(self) -> str:
        """What a command calls it."""
        return self.dream.id if self.dream else self.text


@dataclass(frozen=True)
class Chance:
    """A loss, and the deeds of it that can still be kept: after a failed roll, just that one."""

    loss: Loss
    lost: list[Lost]

    @property
    def failed(self) -> bool:
        return self.loss.failed is not None


def suffer(draft: Draft, dreamer: Dreamer, deeds: Sequence[Deed]) -> None:
    """Strike the dreams among these deeds through, and give the dreamer their chance."""
    if not deeds:
        return
    draft.put(LOSSES, Loss(dreamer.id, deeds[0].stay, tuple(deed.version for deed in deeds)))
    dreams = [dream for deed in deeds if (dream := _dream_of(draft, deed))]
    for dream in dreams:
        draft.put(DREAMS, replace(dream, wiped=True))
    if dreams:
        draft.note(DreamsWiped(dreamer.name, tuple(dream.text for dream in dreams)))


@memoized
def chance(view: View, dreamer: Dreamer) -> Chance | None:
    """Return the dreamer's oldest loss of which something can be kept."""
    for loss in _losses(view, dreamer):
        numbers = loss.deeds if loss.failed is None else (loss.failed,)
        # The host may have removed a deed's event since, or moved it out of reach.
        deeds = [deed for number in numbers if (deed := view.get(DEEDS, str(number)))]
        today = wave_of(view, dreamer).date
        reached = (_lost(view, it) for it in deeds if event_of(view, it.event).day <= today)
        if lost := [it for it in reached if not (it.dream and it.dream.superseded)]:
            return Chance(loss, lost)
    return None


def roll_to_keep(draft: Draft, dreamer: Dreamer, name: str | None, dice: Dice) -> AttributeRolled:
    offered = _chance_of(draft, dreamer)
    if offered.failed:
        raise MetanowError(
            "wrong_stage",
            f"{dreamer.name} has rolled and failed. Keep it for an Entanglement, or let it go.",
        )
    lost = _pick(offered, name)
    rolled = roll_attribute(draft, dreamer, "selfhood", dice)
    if rolled.succeeded:
        _keep(draft, dreamer, offered.loss, lost)
    else:
        draft.put(LOSSES, replace(offered.loss, failed=lost.deed.version))
    return rolled


def pay_to_keep(draft: Draft, world: World, dreamer: Dreamer) -> None:
    offered = _chance_of(draft, dreamer)
    if not offered.failed:
        raise MetanowError("wrong_stage", f"{dreamer.name} must roll Selfhood first.")
    # The deed comes first: it stays even if its price puts the dreamer out of play.
    _keep(draft, dreamer, offered.loss, offered.lost[0])
    gain(draft, world, dreamer, "entanglement")
    table_changed(draft, world)


def let_go(draft: Draft, dreamer: Dreamer) -> None:
    draft.remove(LOSSES, LOSSES.key(_chance_of(draft, dreamer).loss))
    draft.note(LossEnded(dreamer.name, kept=False))


def leave_behind(draft: Draft, dreamer: Dreamer) -> None:
    """The dreamer has left the history in which anything could have been kept."""
    for loss in _losses(draft, dreamer):
        draft.remove(LOSSES, LOSSES.key(loss))
        draft.note(LossEnded(dreamer.name, kept=False))


def _keep(draft: Draft, dreamer: Dreamer, loss: Loss, lost: Lost) -> None:
    draft.remove(LOSSES, LOSSES.key(loss))
    if lost.dream:
        draft.put(DREAMS, replace(lost.dream, wiped=False))
    draft.note(LossEnded(dreamer.name, kept=True, dream=lost.dream.text if lost.dream else None))
    put_back(draft, traveller_in_play(draft, dreamer), lost.deed)


def _losses(view: View, dreamer: Dreamer) -> list[Loss]:
    return [loss for loss in view.all(LOSSES) if loss.dreamer == dreamer.id]


def _chance_of(view: View, dreamer: Dreamer) -> Chance:
    if offered := chance(view, dreamer):
        return offered
    raise MetanowError(
        "nothing_lost",
        f"{dreamer.name} has nothing to keep. That comes when a wave wipes their dreams.",
    )


def _pick(offered: Chance, name: str | None) -> Lost:
    if name is None and len(offered.lost) == 1:
        return offered.lost[0]
    for lost in offered.lost:
        if name and loosely(name) in (loosely(lost.name), loosely(lost.text)):
            return lost
    choices = listed((quote(lost.text) for lost in offered.lost), "or")
    raise MetanowError("unknown_dream", f"Say which `dream` to keep: {choices}.")


def _dream_of(view: View, deed: Deed) -> Dream | None:
    dreamt = view.get(DREAMT, str(deed.version))
    return view.get(DREAMS, dreamt.dream) if dreamt else None


def _lost(view: View, deed: Deed) -> Lost:
    if dream := _dream_of(view, deed):
        return Lost(deed, dream.text, dream)
    text = version_of(view, deed.event, deed.version).text
    return Lost(deed, text or f"{event_of(view, deed.event).title} did not happen.", None)
