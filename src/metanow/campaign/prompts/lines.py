"""Lines that draw prompts, and that change their tables."""

import random
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field
from typing_extensions import TypedDict

from metanow.base import limits
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import find_named, fold, loosely, named, quote
from metanow.base.records import View
from metanow.campaign.about import ABOUT, WITH_DREAMERS, WITH_TIMESCAPE
from metanow.campaign.command import Ask, Command, OpenWithoutGM
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.fields import Id, KnownName, Name, Place, Serial, Text, whole
from metanow.campaign.prompts.filling import Occasion, check_blanks, draw_prompts
from metanow.campaign.prompts.tables import (
    PROMPT_TABLES,
    PromptTable,
    built_in_tables,
    find_table,
    tables_of,
)
from metanow.campaign.seat import Seat
from metanow.campaign.waves.command import read_place
from metanow.rules.dream.records import DREAMERS
from metanow.rules.history.events import find_event
from metanow.rules.waves.records import TRAVELLERS
from metanow.rules.waves.timescape import find_traveller, wave_under

_DREAMERS_TABLES = ("frays", "painful truths", "alienations")

TableName = Annotated[Name, Field(description="The table: accidents, bends, waves or another.")]


def _one_a_line(given: object) -> object:
    return [it for it in given.splitlines() if it.strip()] if isinstance(given, str) else given


class SetPrompts(Command):
    """Give a table of prompts these lines. A new name makes a new table."""

    do: Literal["set_prompts"] = "set_prompts"
    table: TableName
    prompts: Annotated[
        list[Text], Field(min_length=1, max_length=limits.PROMPTS), BeforeValidator(_one_a_line)
    ] = Field(description="Questions and seeds. Blanks such as {person} and {place} are filled in.")
    add: bool = Field(False, description="Add them to those that the table has.")

    def decide(self, context: CommandContext) -> None:
        draft, tables = context.draft, tables_of(context.draft)
        for prompt in self.prompts:
            check_blanks(prompt)
        old = named(self.table, tables)
        lines = (*(old.prompts if old and self.add else ()), *self.prompts)
        prompts = tuple({loosely(it): " ".join(it.split()) for it in lines}.values())
        limits.check_room(len(prompts), limits.PROMPTS, "prompts in one table")
        limits.check_room(len(tables) + (not old), limits.PROMPT_TABLES, "tables of prompts")
        table = draft.put(PROMPT_TABLES, PromptTable(old.name if old else self.table, prompts))
        draft.note(Edited("changed" if old else "added", _label(table)))


class RemovePrompts(Command):
    """Remove a table of your own, or put a built-in table back as it came."""

    do: Literal["remove_prompts"] = "remove_prompts"
    table: TableName

    def decide(self, context: CommandContext) -> None:
        draft, table = context.draft, find_table(context.draft, self.table)
        if not draft.get(PROMPT_TABLES, fold(table.name)):
            raise MetanowError(
                "bad_field", f"{quote(table.name)} is built in, and is as it came. Leave it be."
            )
        draft.remove(PROMPT_TABLES, fold(table.name))
        edits = "the changes to " if table.name in built_in_tables(draft) else ""
        draft.note(Edited("removed", edits + _label(table)))


def _label(table: PromptTable) -> str:
    return f"the table of prompts {quote(table.name)}"


class PromptReply(TypedDict):
    table: str
    prompts: list[str]


class AskPrompt(OpenWithoutGM, Ask):
    """Prompts drawn from a table, with the campaign's people and places filled in."""

    ask: Literal["prompt"] = "prompt"
    table: TableName
    who: KnownName | None = Field(None, description="The traveller or dreamer whom it is for.")
    event: Id | None = Field(None, description="The event that it is for, by its id or title.")
    date: Place | None = Field(
        None, description="Name those who exist then. Left out: at the event, or where `who` is."
    )
    count: Annotated[int, *whole(1, 20, "How many to draw. Left out: 1.")] = 1
    seed: Serial | None = Field(None, description="The same seed draws the same prompts.")

    def permits(self, seat: Seat, view: View) -> bool:
        """With a GM, players still have the tables for what they write themselves."""
        own = view.one(ABOUT).game == "joined" and fold(self.table) in _DREAMERS_TABLES
        return super().permits(seat, view) or (own and not (self.event or self.date))

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> PromptReply:
        view, table = snapshot.view, find_table(snapshot.view, self.table)
        if snapshot.about.gm and not seat.is_host:
            who = find_named(self.who, view.all(DREAMERS), "dreamer").name if self.who else None
            occasion = Occasion(who, secrets=True)
        else:
            occasion = self._occasion(view)
        drawn = draw_prompts(view, table.prompts, self.count, occasion, random.Random(self.seed))
        return {"table": table.name, "prompts": drawn}

    def _occasion(self, view: View) -> Occasion:
        game, who = view.one(ABOUT).game, None
        if game not in WITH_TIMESCAPE and (self.event or self.date):
            raise MetanowError("wrong_game", "Dream has no events or dates. Leave them out.")
        traveller = named(self.who, view.all(TRAVELLERS)) if self.who else None
        if self.who and game in WITH_DREAMERS:
            who = (traveller or find_named(self.who, view.all(DREAMERS), "dreamer")).name
        elif self.who:
            who = find_traveller(view, self.who).name
        event = find_event(view, self.event) if self.event else None
        if self.date:
            return Occasion(who, event, read_place(view, self.date))
        if event:
            return Occasion(who, event, event.day)
        return Occasion(who, day=wave_under(view, traveller).date if traveller else None)


class PromptTableState(TypedDict):
    """It is `edited` if the campaign has its own lines for it."""

    name: str
    about: str
    prompts: list[str]
    built_in: bool
    edited: bool


class PromptTablesReply(TypedDict):
    tables: list[PromptTableState]


class AskPromptTables(OpenWithoutGM, Ask):
    """The tables of prompts, with their blanks unfilled."""

    ask: Literal["prompt_tables"] = "prompt_tables"

    def answer(self, snapshot: Snapshot) -> PromptTablesReply:
        view, built_in = snapshot.view, built_in_tables(snapshot.view)
        return {
            "tables": [
                {
                    "name": it.name,
                    "about": it.about,
                    "prompts": list(it.prompts),
                    "built_in": it.name in built_in,
                    "edited": view.get(PROMPT_TABLES, fold(it.name)) is not None,
                }
                for it in tables_of(view)
            ]
        }
