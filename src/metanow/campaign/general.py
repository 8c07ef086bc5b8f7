"""The lines that every game has."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from metanow.base.edits import edit
from metanow.base.errors import MetanowError
from metanow.base.happenings import dump_happening
from metanow.base.lists import first_of
from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_DREAMERS, WITH_TIMESCAPE
from metanow.campaign.command import Ask, Command, Reply, Vocabulary
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.fields import (
    CampaignTitle,
    EarlierDay,
    Opening,
    PrivateNotes,
    Serial,
    whole,
)
from metanow.campaign.history.state import questions_state
from metanow.campaign.house_rules import SetRules, rules_state
from metanow.campaign.retracing import EntryHeading, Redo, Undo, entry_heading
from metanow.campaign.waves.state import timescape_state
from metanow.campaign.what_ifs import keep_for_good
from metanow.store.log import LogEntry, State

if TYPE_CHECKING:
    from metanow.campaign.state_reply import StateReply


class EditCampaign(Command):
    """Change the title, the opening situation or the GM's private notes."""

    do: Literal["edit_campaign"] = "edit_campaign"
    title: CampaignTitle = ""
    opening: Opening = ""
    notes: PrivateNotes = ""
    what_if: Literal[False] | None = Field(
        None, description="Stop being a what-if, and be a campaign like any other."
    )

    def decide(self, context: CommandContext) -> None:
        fields = self.given("title", "opening", "notes")
        edit(context.draft, ABOUT, context.draft.one(ABOUT), "the campaign", **fields)
        if self.what_if is False:
            keep_for_good(context.draft)


class AskState(Ask):
    """How things stand. What it holds depends on the game."""

    ask: Literal["state"] = "state"
    meta_day: EarlierDay | None = None

    @classmethod
    def reply_type(cls) -> Any:
        from metanow.campaign.state_reply import StateReply

        return StateReply

    def answer(self, snapshot: Snapshot) -> "StateReply":
        view = view_on(snapshot, self.meta_day)
        about = view.one(ABOUT)
        state: StateReply = {
            "title": about.title,
            "game": about.game,
            "gm": about.gm,
            "opening": about.opening,
            "notes": about.notes,
            "revision": snapshot.revision,
            "rules": rules_state(view),
        }
        if about.game in WITH_TIMESCAPE:
            state["timescape"] = timescape_state(view)
            state["questions"] = questions_state(view)
        if about.game in WITH_DREAMERS:
            from metanow.campaign.dream.state import dream_state  # Waves starts sooner without.

            state["dream"] = dream_state(view)
        return state


class DieState(TypedDict):
    sides: int
    face: int
    purpose: str
    typed: bool


class EntryState(EntryHeading):
    """Each thing that `happened` has a `what`, and the fields of that sort of happening."""

    state: State
    time: str
    dice: list[DieState]
    happened: list[Reply]


class LogReply(TypedDict):
    """`more` says that `limit` left earlier entries out."""

    entries: list[EntryState]
    more: bool


class AskLog(Ask):
    """The log, newest first."""

    ask: Literal["log"] = "log"
    limit: Annotated[int, *whole(1, 1000)] = Field(
        20, description="How many entries to list. Left out: 20."
    )
    before: Serial = Field(2**53, description="Start below this entry number.")
    undone: bool = Field(False, description="Include what was undone.")

    def answer(self, snapshot: Snapshot) -> LogReply:
        entries, more = self.entries(snapshot)
        return {"entries": [_whole_entry(entry) for entry in entries], "more": more}

    def entries(self, snapshot: Snapshot) -> tuple[list[LogEntry], bool]:
        return first_of(snapshot.log.latest(self.before, everything=self.undone), self.limit)


def view_on(snapshot: Snapshot, meta_day: int | None) -> View:
    """Return the records as they were at the end of a meta day or, given none, as they are."""
    if meta_day is None:
        return snapshot.view
    today = next(snapshot.log.latest()).day
    if 0 <= meta_day <= today and (last := snapshot.log.last_of_day(meta_day)):
        return snapshot.log.view_after(last.number)
    raise MetanowError(
        "unknown_day", f"Meta day {meta_day} has not been played. Pick one from 0 to {today}."
    )


def _whole_entry(entry: LogEntry) -> EntryState:
    return {
        **entry_heading(entry),
        "state": entry.state,
        "time": entry.time,
        "dice": [
            {"sides": it.sides, "face": it.face, "purpose": it.purpose, "typed": it.typed}
            for it in entry.dice
        ],
        "happened": [dump_happening(happened) for happened in entry.happened],
    }


VOCABULARY = Vocabulary([Undo, Redo, EditCampaign, SetRules], [AskState, AskLog])
