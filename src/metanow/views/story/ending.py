"""What is left to do at a story's end, and what each epilogue is asked."""

from dataclasses import dataclass

from metanow.base.memo import memoized
from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.context import Snapshot
from metanow.rules.dream import arc
from metanow.rules.dream.bonds import BondStanding
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.happenings import DreamProposed, JourneyProposed, StoryEnded
from metanow.rules.dream.records import DREAMERS, MENACES, Dreamer
from metanow.rules.joined.happenings import AnswerProposed
from metanow.rules.waves.happenings import DayBegan
from metanow.views.story.bonds import ShownBond, as_players_know, as_shared

_OF_THE_BOND: dict[BondStanding, str] = {
    "safe": "“{to}”: what has become of that bond, and is it what you hoped?",
    "in_doubt": "“{to}” hangs in the balance. Which outcome have you prepared for?",
    "lost": "“{to}” is lost, and only you remember. What do you keep, and where?",
    "saved": "“{to}” is saved, and knows nothing of it. What do you never say?",
}


@dataclass(frozen=True)
class EpilogueCard:
    dreamer: Dreamer
    prompts: tuple[str, ...]
    text: str


def between_stories(snapshot: Snapshot) -> bool:
    """Say whether a story has closed, and nobody has made a move in the next."""
    if story_number(snapshot.view) == 1:
        return False
    moves = (arc.StoryBegan, DreamProposed, JourneyProposed, AnswerProposed, DayBegan)
    latest = next(snapshot.log.latest_with([StoryEnded, *moves]), None)
    return latest is not None and any(isinstance(it, StoryEnded) for it in latest.happened)


@memoized
def epilogue_cards(view: View, reader: str | None) -> tuple[EpilogueCard, ...]:
    """With a GM, only the `reader`'s own prompts go by what they have not told the table."""
    known, shared, gm = as_players_know(view), as_shared(view), view.one(ABOUT).gm
    return tuple(
        EpilogueCard(
            it,
            _prompts(it, (shared if gm and it.id != reader else known).get(it.id)),
            arc.epilogue_of(view, it),
        )
        for it in view.scan(DREAMERS)
    )


def _prompts(dreamer: Dreamer, bond: ShownBond | None) -> tuple[str, ...]:
    prompts = [_by_menace(dreamer)]
    if marks := [mark for menace in MENACES for mark in dreamer.track(menace).marks]:
        prompts.append(f"“{marks[-1]}” How do you live with that?")
    if bond:
        prompts.append(_OF_THE_BOND[bond.standing].format(to=bond.to))
    return tuple(prompts)


def _by_menace(dreamer: Dreamer) -> str:
    lean = dreamer.wakening.level - dreamer.entanglement.level
    if dreamer.status == "awake":
        return "You woke. Where did you find yourself, and what is already slipping away?"
    if dreamer.status == "enmeshed":
        return "You belong to this world now. What ordinary life do you lead in it?"
    if lean > 0:
        return "The world has worn thin for you. What no longer feels quite real?"
    if lean < 0:
        return "The world has its hooks in you. What can you no longer walk away from?"
    if dreamer.wakening.level:
        return "You have a foot in each world. What makes you choose, in the end?"
    return "You came through untouched. Who paid, so that you did not have to?"


def outcome(dreamer: Dreamer) -> str:
    """Say what the dream did to somebody, with no numbers."""
    lean = dreamer.wakening.level - dreamer.entanglement.level
    if not dreamer.in_play:
        return "woke, and was gone" if dreamer.status == "awake" else "stayed, and dreams no more"
    if lean:
        return "dreams on, nearer to waking" if lean > 0 else "dreams on, more tightly bound"
    return "dreams on, pulled both ways" if dreamer.wakening.level else "dreams on, untouched"
