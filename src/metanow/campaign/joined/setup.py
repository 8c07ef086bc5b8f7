"""Commands that set Joined up: from another game, and with a home date."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Rolling
from metanow.campaign.context import CommandContext
from metanow.campaign.dream.worlds import timescape
from metanow.campaign.fields import Place
from metanow.campaign.joined.command import JoinedMove
from metanow.campaign.listeners import listeners
from metanow.campaign.waves.setup import TimescapeSetup
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.dream.records import DREAMERS, JOURNEY
from metanow.rules.dream.table import check_active
from metanow.rules.joined import answering, holding, travellers
from metanow.rules.joined.happenings import GamesJoined
from metanow.rules.joined.records import PROPOSED_ANSWERS
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import present


class BecomeJoined(Rolling):
    """Turn a Waves or Dream campaign into a Joined one, or say whether a Joined one has a GM."""

    do: Literal["become_joined"] = "become_joined"
    gm: bool | None = Field(
        None, description="Whether it has a GM. With none, nothing is secret. Left out, it stays."
    )
    timescape: TimescapeSetup | None = Field(None, description="For Dream, as in a scenario.")

    def decide(self, context: CommandContext) -> None:
        draft = context.draft
        was = draft.one(ABOUT)
        gm = was.gm if self.gm is None else self.gm
        if (was.game, was.gm) == ("joined", gm):
            raise MetanowError("wrong_game", "This campaign plays Joined that way already.")
        if (was.game == "dream") != (self.timescape is not None):
            mend = "has one already. Leave it out" if self.timescape else "needs one. Add it"
            raise MetanowError("bad_field", f"timescape: This campaign {mend}.")
        draft.put(ABOUT, replace(was, game="joined", gm=gm))
        draft.note(GamesJoined(gm))
        if was.game == "waves":
            draft.put(DREAM_RULES, DreamRules())
        if self.timescape:
            draft.put(WAVES_RULES, WavesRules())
            self.timescape.lay_out(context)
            _embody_dreamers(draft)
        for proposed_answer in draft.all(PROPOSED_ANSWERS):
            answering.drop(draft, proposed_answer, "lapsed")
        holding.apply_holding_price(draft, gm=gm)


def _embody_dreamers(draft: Draft) -> None:
    """Stand each where their last journey went, if the timescape has that date."""
    if draft.get(JOURNEY):
        raise MetanowError("table_busy", "A journey is on the table. Settle that first.")
    past, now = draft.one(CLOCK).past, present(draft).date
    for dreamer in draft.all(DREAMERS):
        day = dreamer.at.day if dreamer.at and dreamer.in_play else None
        at = day if day is not None and past <= day <= now else now
        travellers.add_traveller_for(draft, listeners(draft), dreamer, at)
        if not dreamer.in_play:
            travellers.vanish(draft, dreamer)


class SetHome(JoinedMove):
    """Name the home date of a dreamer who has none. A free wave of strength 0 starts there."""

    do: Literal["set_home"] = "set_home"
    date: Place = Field(description="Their home date.")

    def decide(self, context: CommandContext) -> None:
        dreamer = self.dreamer(context.draft)
        check_active(dreamer, "name a home")
        timescape(context.draft, context.seat).name_home(dreamer, self.date)
