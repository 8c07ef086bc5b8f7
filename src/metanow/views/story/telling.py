"""The sentences for bonds, story questions and endings."""

from collections.abc import Iterator

from metanow.base.words import possessive
from metanow.rules.dream import arc
from metanow.rules.dream.bonds import BondNamed, BondShared, BondStanding
from metanow.rules.joined.bonds import BondRevealed
from metanow.views.telling import Sentence, alert, tell

STANDINGS: dict[BondStanding, str] = {
    "safe": "safe",
    "in_doubt": "in doubt",
    "lost": "lost",
    "saved": "saved",
}


@tell.register
def _bond_named(it: BondNamed) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} cannot bear to lose “{it.to}”.")


@tell.register
def _bond_shared(it: BondShared) -> Iterator[Sentence]:
    yield alert(f"{possessive(it.who)} bond, “{it.to}”, is {STANDINGS[it.standing]}.")


@tell.register
def _bond_revealed(it: BondRevealed) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} was told that “{it.to}” is {STANDINGS[it.standing]}.")


@tell.register
def _began(it: arc.StoryBegan) -> Iterator[Sentence]:
    yield alert("The story begins." if it.number == 1 else f"Story {it.number} begins.")


@tell.register
def _opening_set(_: arc.OpeningSet) -> Iterator[Sentence]:
    yield Sentence("The story has a new opening.")


@tell.register
def _question_set(it: arc.StoryQuestionSet) -> Iterator[Sentence]:
    yield Sentence(f"The story {'no longer asks' if it.dropped else 'asks'}: “{it.text}”")


@tell.register
def _question_settled(it: arc.StoryQuestionSettled) -> Iterator[Sentence]:
    yield Sentence(f"The table answered “{it.text}”: “{it.answer}”")


@tell.register
def _ending_began(it: arc.EndingBegan) -> Iterator[Sentence]:
    yield alert("The story goes on." if it.put_off else "The story is drawing to its end.")


@tell.register
def _epilogue(it: arc.EpilogueWritten) -> Iterator[Sentence]:
    yield Sentence(f"{possessive(it.who)} epilogue: “{it.text}”")
