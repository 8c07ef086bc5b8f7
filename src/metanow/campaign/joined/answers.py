"""Commands by which dreamers settle questions."""

from typing import Literal

from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.worlds import world
from metanow.campaign.entities.fields import ChangeFields
from metanow.campaign.fields import Name, Text
from metanow.campaign.history.questions import QuestionCommand, RevertsTo
from metanow.campaign.joined.command import JOINED, JoinedMove
from metanow.campaign.seat import Seat
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history import records
from metanow.rules.history.entities.changes import NONE_GIVEN
from metanow.rules.history.versions import find_version
from metanow.rules.joined import answering, diverging, holding
from metanow.rules.joined.records import ProposedAnswer


def check_no_gm(view: View) -> None:
    if view.one(ABOUT).gm:
        raise MetanowError("has_gm", "In this campaign the GM answers the questions.")


class ProposeAnswer(ChangeFields, JoinedMove, QuestionCommand):
    """With no GM, put an answer to the table. It is backed as a dream is."""

    do: Literal["propose_answer"] = "propose_answer"
    answer: records.Answer = Field(
        description="What becomes of the event. “breaks” needs a die that diverged. With "
        "`holding_price`, any other answer then costs an Entanglement."
    )
    text: Text | None = Field(
        None,
        description="How it bends or breaks. If it holds though a cause is gone, how it still "
        "happens, which bends it.",
    )
    version: RevertsTo | None = None

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        check_no_gm(draft)
        asked = self.question(draft)
        line = self.unmarked(draft, "text")
        text, changes = line.text, line.changes()
        explained = self.answer == "holds" and text and holding.must_do_without(draft, asked)
        answer: records.Answer = "bends" if explained else self.answer
        if answer in ("bends", "breaks"):
            line.check_changes_fit(answer)
        else:
            text, changes = None, NONE_GIVEN
        reverts = self.version if self.answer == "reverts" else None
        to = find_version(draft, asked.event, reverts) if reverts else None
        maker = self.dreamer(draft)
        made = answering.propose(draft, world(draft), maker, asked, answer, text, to, changes)
        return {"proposal": made.id}


class BuyDivergence(ChangeFields, JoinedMove, QuestionCommand):
    """Break a question at the price of one Wakening. With no GM it is paid once it is backed."""

    do: Literal["buy_divergence"] = "buy_divergence"
    offer: Name | None = Field(None, description="With a GM, a seat names the GM's offer.")
    text: Text | None = Field(None, description="What happened instead. With none, it did not.")

    def permits(self, seat: Seat, view: View) -> bool:
        return super().permits(seat, view) and bool(self.offer or not view.one(ABOUT).gm)

    def decide(self, context: CommandContext) -> Reply:
        draft = context.draft
        dreamer = self.dreamer(draft)
        offer = diverging.find_offer(draft, self.offer) if self.offer else None
        asked = (offer and diverging.still_asked(draft, offer.question)) or self.question(draft)
        line = self.unmarked(draft, "text")
        changes = line.changes()
        if draft.one(ABOUT).gm:
            # To refuse a player's unknown name would tell them which names the GM has.
            changes = changes if context.seat.is_host else changes.making_all()
            diverging.buy(draft, world(draft), dreamer, asked, line.text, changes)
            return {}
        made = answering.propose(
            draft, world(draft), dreamer, asked, "breaks", line.text, changes=changes, bought=True
        )
        return {"proposal": made.id}


class _OnAnswer(QuestionCommand):
    games = JOINED
    proposal: Name | None = Field(None, description="The answer, if no question is named.")

    def proposed_answer(self, view: View) -> ProposedAnswer:
        check_no_gm(view)
        waiting = [proposed_answer for proposed_answer, _ in answering.proposed_answers(view)]
        if self.proposal:
            waiting = [
                proposed_answer
                for proposed_answer in waiting
                if proposed_answer.id == self.proposal
            ]
            if not waiting:
                raise MetanowError("stale", "That answer has left the table. See what is there.")
        if self.id or self.event:
            asked = self.question(view)
            waiting = [
                proposed_answer
                for proposed_answer in waiting
                if proposed_answer.question == asked.version.number
            ]
        if len(waiting) == 1:
            return waiting[0]
        if waiting:
            raise MetanowError("bad_field", "Several answers are waiting. Name the `event`.")
        on = f" on {quote(self.event or self.id)}" if self.event or self.id else ""
        raise MetanowError("wrong_stage", f"No answer is waiting{on}. Propose one first.")


class BackAnswer(JoinedMove, _OnAnswer):
    """Agree to another player's answer, or refuse."""

    do: Literal["back_answer"] = "back_answer"
    agree: bool = Field(description="True to back it, and false to refuse.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        answering.vote(
            draft, world(draft), self.proposed_answer(draft), self.dreamer(draft), self.agree
        )


class TableBacksAnswer(_OnAnswer):
    """Agree to an answer for everybody at once."""

    do: Literal["table_backs_answer"] = "table_backs_answer"

    def decide(self, context: CommandContext) -> None:
        answering.all_agree(
            context.draft, world(context.draft), self.proposed_answer(context.draft)
        )


class WithdrawAnswer(JoinedMove, _OnAnswer):
    """Take back one's own answer before it is backed."""

    do: Literal["withdraw_answer"] = "withdraw_answer"

    def decide(self, context: CommandContext) -> None:
        proposed_answer = self.proposed_answer(context.draft)
        if proposed_answer.maker != self.dreamer(context.draft).id:
            maker = context.draft.one(DREAMERS, proposed_answer.maker).name
            raise MetanowError("not_yours", f"Only {maker} can take that answer back.")
        answering.drop(context.draft, proposed_answer, "withdrawn")


class PassQuestion(JoinedMove):
    """With no GM, leave the next question to the next player."""

    do: Literal["pass_question"] = "pass_question"

    def decide(self, context: CommandContext) -> None:
        check_no_gm(context.draft)
        answering.pass_turn(context.draft, self.dreamer(context.draft))


class OfferQuestion(QuestionCommand):
    """Show the dreamers the title and date of an open question, so that one may pay to break it."""

    games = JOINED
    do: Literal["offer_question"] = "offer_question"
    withdraw: bool = Field(False, description="Take the offer back.")

    def decide(self, context: CommandContext) -> Reply:
        if not context.draft.one(ABOUT).gm:
            raise MetanowError("no_gm", "With no GM the dreamers see every question already.")
        asked = self.question(context.draft)
        if self.withdraw:
            diverging.withdraw_offer(context.draft, asked)
            return {}
        return {"offer": diverging.offer(context.draft, asked).id}
