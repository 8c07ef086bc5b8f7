"""Commands that bring a story to its end."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.base.words import listed_in_part
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.command import DreamerCommand, TableCommand
from metanow.campaign.dream.worlds import world
from metanow.campaign.fields import Text
from metanow.campaign.joined.answers import check_no_gm
from metanow.campaign.joined.command import JOINED
from metanow.campaign.story.beginning import AnyDreamers, StoryQuestionName
from metanow.rules.dream import arc
from metanow.rules.dream.bonds import BONDS, bonds
from metanow.rules.dream.dreams import new_story, story_number
from metanow.rules.dream.table import find_dreamer
from metanow.rules.joined.bonds import hanging_questions, let_changes_arrive, standing_of
from metanow.rules.joined.leading_up import leave_to_dice

_NAMED = 3


def _check_ending(view: View) -> None:
    if not arc.is_ending(view):
        raise MetanowError("wrong_stage", "The story is not ending. The host begins its ending.")


def _bring_history_home(context: CommandContext) -> None:
    if context.draft.one(ABOUT).game == "joined":
        let_changes_arrive(context.draft)
        world(context.draft).table_changed()


class BeginEnding(TableCommand):
    """Begin the story's ending. In Joined, every change still on its way arrives at once."""

    do: Literal["begin_ending"] = "begin_ending"

    def decide(self, context: CommandContext) -> None:
        if not arc.is_ending(context.draft):
            context.draft.put(arc.ENDINGS, arc.Ending(story_number(context.draft)))
            context.draft.note(arc.EndingBegan())
        _bring_history_home(context)


class ResumeStory(TableCommand):
    """Put the ending off, and play on. What was written stays, and so do changes that arrived."""

    do: Literal["resume_story"] = "resume_story"

    def decide(self, context: CommandContext) -> None:
        _check_ending(context.draft)
        context.draft.remove(arc.ENDINGS, str(story_number(context.draft)))
        context.draft.note(arc.EndingBegan(put_off=True))


class LeaveToDice(Rolling):
    """At an ending with no GM, roll the questions that only lead up to what a bond hangs on.

    What diverges did not happen, and the rest hold. Nobody pays.
    """

    games = JOINED
    do: Literal["leave_to_dice"] = "leave_to_dice"

    def decide(self, context: CommandContext) -> None:
        check_no_gm(context.draft)
        _check_ending(context.draft)
        leave_to_dice(context.draft, context.dice)
        world(context.draft).table_changed()


class SettleStoryQuestion(AnyDreamers):
    """Write the table's answer to a story question, in place of any earlier one."""

    do: Literal["settle_story_question"] = "settle_story_question"
    question: StoryQuestionName
    answer: Text = Field(description="What the table has agreed.")

    def decide(self, context: CommandContext) -> None:
        question = arc.find_story_question(context.draft, self.question)
        arc.settle_story_question(context.draft, question, self.answer)


class WriteEpilogue(DreamerCommand):
    """Say what became of a dreamer, in place of any earlier epilogue for this story."""

    do: Literal["write_epilogue"] = "write_epilogue"
    text: Text = Field(description="The epilogue, in their own words.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        _check_ending(draft)
        dreamer = find_dreamer(draft, self.who)
        draft.put(arc.EPILOGUES, arc.Epilogue(story_number(draft), dreamer.id, self.text))
        draft.note(arc.EpilogueWritten(dreamer.name, self.text))


class CloseStory(TableCommand):
    """Finish the ending, once the story questions and all that bonds hang on are settled."""

    do: Literal["close_story"] = "close_story"
    show_world: bool = Field(
        False, description="With a GM, let the players read what became of the world and its bonds."
    )

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        _check_ending(draft)
        _check_settled(draft)
        # History may have been changed during the ending, and so ask something new.
        _bring_history_home(context)
        if hanging_questions(draft):
            return {"closed": False}
        shown = self.show_world or not draft.one(ABOUT).gm
        draft.put(arc.ENDINGS, arc.Ending(story_number(draft), shown))
        for _, bond in bonds(draft) if shown else ():
            standing = standing_of(draft, bond)
            draft.put(BONDS, replace(bond, known=standing, shared=standing))
        new_story(draft)
        return {"closed": True}


def _check_settled(view: View) -> None:
    left = [it.text for it in arc.story_questions(view) if not it.answer]
    left += (it.event.title for it in hanging_questions(view))
    if left:
        named = listed_in_part([quote(it) for it in dict.fromkeys(left)], _NAMED)
        raise MetanowError("unsettled", f"The story cannot close yet. First settle {named}.")
