"""Commands for the guided set-up: the opening, and the questions that the story asks."""

from dataclasses import replace
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote
from metanow.base.records import View
from metanow.base.words import listed
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import TableCommand, dreamer_in
from metanow.campaign.fields import Id, Name, Opening
from metanow.campaign.scenario_file import example_names, load_example
from metanow.campaign.seat import Seat
from metanow.rules.dream import arc
from metanow.rules.dream.dreams import story_number

StoryQuestionName = Annotated[Id, Field(description="The story question’s id, or its words.")]


@cache
def openings() -> dict[str, dict[str, Any]]:
    """Return the scenarios of the Dream examples, by name. Any Dream can borrow an opening."""
    examples = {name: load_example(name) for name in example_names()}
    return {name: keys for name, keys in examples.items() if keys.get("game") == "dream"}


class AnyDreamers(TableCommand):
    """A command that the table agrees on aloud, and that any dreamer's seat may then send."""

    def permits(self, seat: Seat, view: View) -> bool:
        return dreamer_in(seat, view) is not None


class SetBeginning(TableCommand):
    """Offer the guided set-up, or change its questions. Fields left out stay as they are."""

    do: Literal["set_beginning"] = "set_beginning"
    bond_questions: list[Name] = Field(
        list(arc.BOND_QUESTIONS),
        min_length=2,
        max_length=2,
        description="The two questions whose answers become a bond: to whom or what, and why.",
    )
    suggestions: list[Name] = Field(
        [], max_length=limits.STORY_QUESTIONS, description="Story questions to offer the table."
    )

    def decide(self, context: CommandContext) -> None:
        given: dict[str, Any] = {
            key: tuple(it) for key, it in self.given("bond_questions", "suggestions").items()
        }
        context.draft.put(arc.BEGINNING, replace(arc.beginning_of(context.draft), **given))


class SetOpening(TableCommand):
    """Pick a ready-made opening, with its questions, or write one."""

    do: Literal["set_opening"] = "set_opening"
    example: Name | None = Field(None, description="The Dream example whose opening to take.")
    text: Opening = ""

    def permits(self, seat: Seat, view: View) -> bool:
        seated = dreamer_in(seat, view) is not None
        return seated and arc.is_setting_up(view) and not view.one(ABOUT).gm

    def decide(self, context: CommandContext) -> None:
        if bool(self.example) == bool(self.text):
            raise MetanowError("bad_field", "Pick an opening or write one, and not both.")
        draft, text = context.draft, self.text
        about, beginning = draft.one(ABOUT), arc.beginning_of(draft)
        if self.example:
            keys = self._example()
            text = keys["opening"].strip()
            SetBeginning(**keys["beginning"]).decide(context)
        elif about.opening in (it["opening"].strip() for it in openings().values()):
            # A ready-made opening's questions go with it.
            draft.put(arc.BEGINNING, arc.Beginning(done_for=beginning.done_for))
        draft.put(ABOUT, replace(about, opening=text))
        draft.note(arc.OpeningSet())

    def _example(self) -> dict[str, Any]:
        if keys := openings().get(fold(self.example or "")):
            return keys
        known = listed(openings(), "or")
        raise MetanowError("bad_field", f"There is no opening {quote(self.example)}. Pick {known}.")


class AddStoryQuestion(AnyDreamers):
    """Set a question that this story must answer by its end. Two or three are enough."""

    do: Literal["add_story_question"] = "add_story_question"
    text: Name = Field(description="The question.", examples=["Does Wick reach the shore?"])

    def decide(self, context: CommandContext) -> Reply:
        return {"id": arc.add_story_question(context.draft, self.text).id}


class RemoveStoryQuestion(AnyDreamers):
    """Remove a story question."""

    do: Literal["remove_story_question"] = "remove_story_question"
    question: StoryQuestionName

    def decide(self, context: CommandContext) -> None:
        question = arc.find_story_question(context.draft, self.question)
        context.draft.remove(arc.STORY_QUESTIONS, question.id)
        context.draft.note(arc.StoryQuestionSet(question.text, dropped=True))


class BeginStory(AnyDreamers):
    """Finish the set-up. Bonds and story questions can still be added later."""

    do: Literal["begin_story"] = "begin_story"

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        beginning, number = arc.beginning_of(draft), story_number(draft)
        if beginning.done_for < number:
            draft.put(arc.BEGINNING, replace(beginning, done_for=number))
            draft.note(arc.StoryBegan(number))
