"""What a story with an arc has besides its passages: bonds, answers, epilogues and the world."""

from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.rules.dream import arc
from metanow.rules.dream.records import DREAMERS
from metanow.views.markdown import block_quote, escaped
from metanow.views.story.bonds import ShownBond, as_shared
from metanow.views.story.ending import outcome
from metanow.views.story.world import WorldMade, world_made


@dataclass(frozen=True)
class Farewell:
    who: str
    outcome: str
    epilogue: str


@dataclass(frozen=True)
class Arc:
    """A story that has not ended has no `farewells`, and no `world`."""

    bonds: tuple[ShownBond, ...]
    questions: tuple[arc.StoryQuestion, ...]
    farewells: tuple[Farewell, ...]
    world: WorldMade | None
    asked_why: str
    """The question that each bond's `why` answers, if any does."""

    @property
    def answered(self) -> list[arc.StoryQuestion]:
        return [it for it in self.questions if it.answer]


def arc_of(at_end: View, number: int, *, ended: bool, secrets: bool) -> Arc | None:
    """With `secrets`, the world is told only if the GM chose to show it."""
    if not arc.has_arc(at_end):
        return None
    ending = at_end.get(arc.ENDINGS, str(number))
    shown = not secrets or (ending and ending.world_shown)
    has_world = ended and shown and at_end.one(ABOUT).game == "joined"
    farewells = (
        Farewell(
            it.name,
            outcome(it),
            arc.epilogue_of(at_end, it, number),
        )
        for it in at_end.all(DREAMERS)
    )
    bonds = tuple(as_shared(at_end).values())
    return Arc(
        bonds,
        tuple(arc.story_questions(at_end, number)),
        tuple(farewells) if ended else (),
        world_made(at_end) if has_world else None,
        arc.beginning_of(at_end).bond_questions[1] if any(it.why for it in bonds) else "",
    )


def opening_blocks(told: Arc) -> Iterator[str]:
    """Yield the Markdown that goes before a story's passages."""
    if told.asked_why:
        yield f"Each named a bond, and was asked: *{escaped(told.asked_why)}*"
    for bond in told.bonds:
        yield f"**{escaped(bond.who)}** could not bear to lose this: {escaped(bond.to)}"
        yield block_quote(bond.why)
    if told.questions:
        yield "The story asked:"
        yield "\n".join(f"- {escaped(it.text)}" for it in told.questions)


def closing_blocks(told: Arc) -> Iterator[str]:
    """Yield the Markdown that goes after them."""
    if told.answered:
        yield "## How it ended"
    for question in told.answered:
        yield from (f"*{escaped(question.text)}*", block_quote(question.answer))
    if told.farewells:
        yield "## Epilogues"
    for it in told.farewells:
        yield from (f"**{escaped(it.who)}** {it.outcome}.", block_quote(it.epilogue))
    if told.world:
        yield from _world_blocks(told.world)


def _world_blocks(world: WorldMade) -> Iterator[str]:
    yield "## The world you made"
    if not world.events:
        yield "History went just as it first did."
    for heading, rows in world.parts:
        yield f"### {heading}"
        for it in rows:
            yield f"**{escaped(it.name)}**" + (f" ({escaped(it.note)})" if it.note else "")
            was, now = (escaped(" ".join(text.split())) for text in (it.was, it.now))
            yield f"- At first: {was}\n- Now: {now}"
    if world.more_events:
        yield f"And {world.more_events:,} more."
