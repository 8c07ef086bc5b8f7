"""Commands for questions."""

from typing import Annotated, Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.entities.fields import DependentFields, consequences
from metanow.campaign.fields import Id, Name, Text
from metanow.campaign.progress import command_watcher, counted
from metanow.campaign.seat import Seat
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.history import questions, records
from metanow.rules.history.answers import answer_question, hold_all, roll_question
from metanow.rules.history.events import find_event
from metanow.rules.history.versions import find_version

RevertsTo = Annotated[
    Name, Field(description="The id of the version that it reverts to. Left out: the original.")
]


class QuestionCommand(TimescapeCommand):
    event: Id | None = Field(None, description="The first open question on this event.")
    id: Name | None = Field(None, description="The question's own id.")

    def question(self, view: View) -> questions.Asked:
        if self.id:
            asked = questions.find_question(view, self.id)
            if self.event is None or find_event(view, self.event) == asked.event:
                return asked
        elif self.event:
            return questions.question_on(view, find_event(view, self.event))
        raise MetanowError("bad_field", "Say which question: give either its `event` or its `id`.")


class RollQuestion(QuestionCommand, Rolling):
    """Roll a d10 against an open question's threshold. It advises, and answers nothing."""

    do: Literal["roll_question"] = "roll_question"

    def permits(self, seat: Seat, view: View) -> bool:
        """With no GM anybody may roll, but nobody rolls again for a better face."""
        return not view.one(ABOUT).gm and self.question(view).question.face is None

    def decide(self, context: CommandContext) -> Reply:
        asked = self.question(context.draft)
        diverges = roll_question(context.draft, asked, context.dice)
        return {"diverges": diverges, "threshold": asked.threshold.value, "id": asked.id}


class Answer(DependentFields, QuestionCommand):
    """Answer an open question, in every history that shares it."""

    do: Literal["answer"] = "answer"
    answer: records.Answer = Field(description="What becomes of the event.")
    text: Text | None = Field(
        None, description="How it bends or breaks. If it breaks with none, it did not happen."
    )
    version: RevertsTo | None = None

    def decide(self, context: CommandContext) -> Reply:
        asked = self.question(context.draft)
        if self.text and self.answer in ("holds", "reverts"):
            raise MetanowError(
                "bad_field", f"“{self.answer}” takes no text. For new words, bend or break it."
            )
        if self.version and self.answer != "reverts":
            raise MetanowError("bad_field", "Only “reverts” takes a `version`. Leave it out.")
        to = find_version(context.draft, asked.event, self.version) if self.version else None
        draft = context.draft
        line = self.unmarked(draft, "text")
        line.check_changes_fit(self.answer)
        if self.dependents and self.answer in ("holds", "bends"):
            raise MetanowError(
                "bad_field", f"“{self.answer}” takes nothing away. Leave out `dependents`."
            )
        chosen = self.chosen_dependents(draft)
        answer_question(draft, asked, self.answer, line.text, to, line.changes(), chosen)
        return {"id": asked.id} | consequences(draft.happened)


class HoldAll(TimescapeCommand):
    """Answer "holds" to many questions at once, earliest first."""

    do: Literal["hold_all"] = "hold_all"
    ids: Annotated[list[Name], Field(max_length=10_000)] | None = Field(
        None,
        description="The questions’ ids. Left out: every question, waiting ones too as they open.",
    )
    guarded = True

    def decide(self, context: CommandContext) -> Reply:
        if self.ids is None:
            chosen = list(questions.shown_questions(context.draft))
        else:
            chosen = [questions.find_question(context.draft, named) for named in self.ids]
        chosen.sort(key=lambda asked: asked.event.rank)
        watched = counted(chosen, "Letting the questions hold", command_watcher())
        return {"held": hold_all(context.draft, watched)}
