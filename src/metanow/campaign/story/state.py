"""Asking how a story's arc stands."""

from typing import Literal

from typing_extensions import TypedDict

from metanow.base.records import View
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.command import Ask, OpenToAll
from metanow.campaign.context import Snapshot
from metanow.campaign.seat import Seat
from metanow.campaign.story.bonds import known_to_player
from metanow.rules.dream import arc
from metanow.rules.dream.bonds import Bond, BondStanding, bonds
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.records import DREAMERS
from metanow.rules.joined.bonds import hanging_questions, standing_of


class BondState(TypedDict):
    who: str
    to: str
    why: str
    standing: BondStanding


class StoryQuestionState(TypedDict):
    id: str
    text: str
    answer: str


class ArcReply(TypedDict):
    """`hanging` has the ids of the open questions that a bond hangs on. A GM's are secret."""

    story: int
    stage: Literal["setting_up", "playing", "ending"]
    bond_questions: list[str]
    suggestions: list[str]
    bonds: list[BondState]
    questions: list[StoryQuestionState]
    hanging: list[str]
    epilogues: dict[str, str]


def standing_for(view: View, seat: Seat, bond: Bond) -> BondStanding:
    """The host sees how it stands, its player what they know, and others what they were told."""
    if seat.is_host:
        return standing_of(view, bond)
    return known_to_player(view, bond) if seat.character == bond.dreamer else bond.shared


class AskArc(OpenToAll, Ask):
    """The story's bonds, questions and epilogues, as far as whoever asks may know them."""

    games = WITH_DREAMERS

    ask: Literal["arc"] = "arc"

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> ArcReply:
        view = snapshot.view
        beginning = arc.beginning_of(view)
        hanging = hanging_questions(view) if seat.is_host or not snapshot.about.gm else ()
        setting_up = arc.is_setting_up(view)
        return {
            "story": story_number(view),
            "stage": "ending" if arc.is_ending(view) else "setting_up" if setting_up else "playing",
            "bond_questions": list(beginning.bond_questions),
            "suggestions": list(beginning.suggestions),
            "bonds": [
                {
                    "who": who.name,
                    "to": it.to,
                    "why": it.why,
                    "standing": standing_for(view, seat, it),
                }
                for who, it in bonds(view)
            ],
            "questions": [
                {"id": it.id, "text": it.text, "answer": it.answer}
                for it in arc.story_questions(view)
            ],
            "hanging": [it.id for it in hanging if it.state == "open"],
            "epilogues": {
                it.name: text for it in view.scan(DREAMERS) if (text := arc.epilogue_of(view, it))
            },
        }
