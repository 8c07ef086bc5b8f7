"""A scenario: the set-up from which a campaign is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationInfo, field_validator

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.records import Blank
from metanow.campaign.about import ABOUT, WITH_DREAMERS, WITH_TIMESCAPE, About, Game
from metanow.campaign.calendars import CalendarSetup
from metanow.campaign.checking import checked
from metanow.campaign.command import Command, Fields
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import CampaignTitle, Opening, PrivateNotes
from metanow.campaign.history.setup import EventSetup, VersionSetup
from metanow.campaign.opened import check_allowed, commit
from metanow.campaign.protocol import read_line
from metanow.campaign.seat import HOST
from metanow.campaign.waves.setup import TimescapeSetup
from metanow.dates import CALENDAR, GREGORIAN
from metanow.dice import Dice, RandomDice, TableDice
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.history.listener import remember_scenario
from metanow.rules.history.records import Version
from metanow.rules.history.restoring import make_books_fit
from metanow.rules.waves.house_rules import WAVES_RULES, WavesRules
from metanow.store.file import CampaignFile

TomlTable = dict[str, Any]

# Each table of these lists holds the fields of a command. They are played in this order.
_LISTS = {
    "waves": "add_wave",
    "travellers": "add_traveller",
    "entities": "add_entity",
    "events": "add_event",
    "drafts": "add_draft",
    "dreamers": "add_dreamer",
    "bonds": "set_bond",
    "story_questions": "add_story_question",
    "reminders": "add_reminder",
    "detectors": "set_detector",
    "plans": "set_plan",
    "hurries": "hurry",
    "handouts": "add_handout",
    "prompts": "set_prompts",
}


class Scenario(Fields):
    title: CampaignTitle = "Untitled"
    game: Game = Field("waves", description="Which game it plays.")
    gm: bool = Field(False, description="Whether a Joined campaign has a GM.")
    opening: Opening = ""
    notes: PrivateNotes = ""
    calendar: CalendarSetup | None = Field(None, description="Left out, it is Gregorian.")
    timescape: TimescapeSetup | None = Field(
        None, description="The years of play and their cells. Dream has none."
    )
    rules: TomlTable = Field({}, description="House rules: the fields of `set_rules`.")
    countdown: TomlTable = Field({}, description="The fields of `set_countdown`.")
    waves: list[TomlTable] = Field([], description="The fields of `add_wave`, for each.")
    travellers: list[TomlTable] = Field([], description="The fields of `add_traveller`, for each.")
    entities: list[TomlTable] = Field([], description="The fields of `add_entity`, for each.")
    events: list[TomlTable] = Field([], description="The fields of `add_event`, for each.")
    versions: list[TomlTable] = Field([], description="Versions in mid-play, as export lists them.")
    changes: list[TomlTable] = Field([], description="The fields of `rewrite`, for each.")
    drafts: list[TomlTable] = Field([], description="The fields of `add_draft`, for each.")
    dreamers: list[TomlTable] = Field([], description="The fields of `add_dreamer`, for each.")
    beginning: TomlTable | None = Field(None, description="The fields of `set_beginning`.")
    bonds: list[TomlTable] = Field([], description="The fields of `set_bond`, for each.")
    story_questions: list[TomlTable] = Field(
        [], description="The fields of `add_story_question`, for each."
    )
    reminders: list[TomlTable] = Field([], description="The fields of `add_reminder`, for each.")
    detectors: list[TomlTable] = Field([], description="The fields of `set_detector`, for each.")
    plans: list[TomlTable] = Field([], description="The fields of `set_plan`, for each.")
    hurries: list[TomlTable] = Field([], description="The fields of `hurry`, for each.")
    handouts: list[TomlTable] = Field([], description="The fields of `add_handout`, for each.")
    prompts: list[TomlTable] = Field([], description="The fields of `set_prompts`, for each.")

    @field_validator("timescape", mode="before")
    @classmethod
    def _in_its_calendar(cls, timescape: object, info: ValidationInfo) -> object:
        """Read the timescape's dates in the calendar that stands before it."""
        if timescape is None or "calendar" not in info.data:
            return None
        draft = Draft(Blank())
        put_calendar(draft, info.data["calendar"])
        return TimescapeSetup.model_validate(timescape, context=draft)


def put_calendar(draft: Draft, setup: CalendarSetup | None) -> None:
    """Give a new campaign its calendar. The Gregorian is not stored."""
    with _blaming("calendar"):
        if setup and (calendar := setup.calendar()) != GREGORIAN:
            draft.put(CALENDAR, calendar)


def create_campaign(path: Path, given: object, roller: Dice | None = None) -> None:
    """Make a campaign file from a scenario's keys and values. A faulty one leaves no file."""
    scenario = checked(Scenario, given)
    limits.check_room(len(scenario.events), limits.EVENTS, "events")
    context = CommandContext(Blank(), TableDice((), roller or RandomDice()))
    _begin(context, scenario)
    _play(context, "set_rules", scenario.rules, "rules")
    if scenario.countdown:
        _play(context, "set_countdown", scenario.countdown, "countdown")
    if scenario.beginning is not None:
        _play(context, "set_beginning", scenario.beginning, "beginning")
    for name, verb in _LISTS.items():
        if name == "events":
            _add_events(context, _placed(scenario, name))
            _add_changes(context, scenario)
            remember_scenario(context.draft)
        else:
            for place, table in _placed(scenario, name).items():
                _play(context, verb, _with_nulls(verb, table), place)
    with CampaignFile.creating(path) as file, file.transaction(write=True):
        commit(file, context, {"do": "begin", "title": scenario.title})


def _placed(scenario: Scenario, name: str) -> dict[str, TomlTable]:
    return {f"{name}[{n}]": table for n, table in enumerate(getattr(scenario, name), 1)}


def _with_nulls(verb: str, table: TomlTable) -> TomlTable:
    """TOML has no null, so there a rewrite with no `text` means that the event did not happen."""
    if verb == "set_plan" and isinstance(table.get("steps"), list):
        steps = [_with_nulls("step", it) if isinstance(it, dict) else it for it in table["steps"]]
        return table | {"steps": steps}
    rewrites = verb == "rewrite" or (verb == "step" and "rewrites" in table)
    return {"text": None} | table if rewrites else table


def _begin(context: CommandContext, scenario: Scenario) -> None:
    game = scenario.game
    gm = game == "waves" or (game == "joined" and scenario.gm)
    context.draft.put(ABOUT, About(scenario.title, game, gm, scenario.opening, scenario.notes))
    put_calendar(context.draft, scenario.calendar)
    if game in WITH_DREAMERS:
        context.draft.put(DREAM_RULES, DreamRules())
    with _blaming("timescape"):
        if game in WITH_TIMESCAPE and scenario.timescape:
            context.draft.put(WAVES_RULES, WavesRules())
            scenario.timescape.lay_out(context)
        elif game in WITH_TIMESCAPE:
            raise MetanowError("bad_field", "This is missing. Add it, with a past and a present.")
        elif scenario.timescape:
            raise MetanowError("wrong_game", 'Dream has none. Remove it, or set game = "joined".')


def _add_events(context: CommandContext, tables: dict[str, TomlTable]) -> None:
    """Add the events, and only then the links to events that are listed further down."""
    later = []
    for place, table in tables.items():
        with _blaming(place):
            command = checked(EventSetup, table, place, view=context.draft)
            check_allowed(command, HOST, context.draft)
            later.append((place, command.add_ahead_of_links(context.draft)))
    for place, link in later:
        with _blaming(place):
            link()


def _add_changes(context: CommandContext, scenario: Scenario) -> None:
    """Give the waves the histories that they are carrying when play begins."""
    restored: dict[str, Version] = {}
    for place, table in _placed(scenario, "versions").items():
        with _blaming(place):
            checked(VersionSetup, table, place, view=context.draft).restore(context.draft, restored)
    if restored:
        make_books_fit(context.draft, list(restored.values()))
    for place, table in _placed(scenario, "changes").items():
        _play(context, "rewrite", _with_nulls("rewrite", table), place)


def _play(context: CommandContext, verb: str, table: TomlTable, place: str) -> None:
    with _blaming(place):
        if "do" in table or "ask" in table:
            raise MetanowError("bad_field", "A scenario has no `do` or `ask`. Leave it out.")
        command = read_line({"do": verb, **table}, place, view=context.draft)
        assert isinstance(command, Command)
        check_allowed(command, HOST, context.draft)
        command.decide(context)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except MetanowError as refusal:
        raise refusal if "field" in refusal.details else refusal.at(place) from None
