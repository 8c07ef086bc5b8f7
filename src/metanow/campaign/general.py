"""The lines that every game has."""

from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from metanow.base.edits import edit
from metanow.base.errors import MetanowError
from metanow.base.happenings import dump_happening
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
from metanow.campaign.retracing import Redo, Undo, entry_heading
from metanow.campaign.waves.state import timescape_state
from metanow.store.log import LogEntry


class EditCampaign(Command):
    """Change the title, the opening situation or the GM's private notes."""

    do: Literal["edit_campaign"] = "edit_campaign"
    title: CampaignTitle = ""
    opening: Opening = ""
    notes: PrivateNotes = ""

    def decide(self, context: CommandContext) -> None:
        fields = self.given("title", "opening", "notes")
        edit(context.draft, ABOUT, context.draft.one(ABOUT), "the campaign", **fields)


class AskState(Ask):
    """How things stand. What it holds depends on the game."""

    ask: Literal["state"] = "state"
    meta_day: EarlierDay | None = None

    def answer(self, snapshot: Snapshot) -> Reply:
        view = view_on(snapshot, self.meta_day)
        about = view.one(ABOUT)
        state = {**vars(about), "revision": snapshot.revision, "rules": rules_state(view)}
        if about.game in WITH_TIMESCAPE:
            state |= {"timescape": timescape_state(view), "questions": questions_state(view)}
        if about.game in WITH_DREAMERS:
            from metanow.campaign.dream.state import dream_state  # Waves starts sooner without.

            state["dream"] = dream_state(view)
        return state


class AskLog(Ask):
    """The log, newest first."""

    ask: Literal["log"] = "log"
    limit: Annotated[int, *whole(1, 1000)] = Field(
        20, description="How many entries to list. Left out: 20."
    )
    before: Serial = Field(2**53, description="Start below this entry number.")
    undone: bool = Field(False, description="Include what was undone.")

    def answer(self, snapshot: Snapshot) -> Reply:
        entries = islice(snapshot.log.latest(self.before, everything=self.undone), self.limit)
        return {"entries": [_whole_entry(entry) for entry in entries]}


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


def _whole_entry(entry: LogEntry) -> Reply:
    return entry_heading(entry) | {
        "state": entry.state,
        "time": entry.time,
        "dice": [vars(roll) for roll in entry.dice],
        "happened": [dump_happening(happened) for happened in entry.happened],
    }


VOCABULARY = Vocabulary([Undo, Redo, EditCampaign, SetRules], [AskState, AskLog])
