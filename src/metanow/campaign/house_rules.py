"""Reading and changing a campaign's house rules."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.edits import edit
from metanow.base.errors import MetanowError
from metanow.base.records import Kind, View
from metanow.campaign.about import ABOUT
from metanow.campaign.command import Command, Fields, Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Name, whole
from metanow.campaign.ways import Way, rules_of
from metanow.dates import GREGORIAN, read_span
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.joined.house_rules import JOINED_RULES, JoinedRules, joined_rules
from metanow.rules.waves.house_rules import WAVES_RULES, Speed

_KINDS: tuple[Kind[Any], ...] = (WAVES_RULES, DREAM_RULES, JOINED_RULES)
_LISTED_ONLY_WHEN_ON = {"crossing_days", "cause_bonus", *vars(JoinedRules())}


def _a_distance(typed: str) -> str:
    try:
        span = read_span(typed)
    except MetanowError as refusal:
        raise ValueError(refusal) from None
    if not 0 < span.after(0, GREGORIAN) <= GREGORIAN.to_day(2 * limits.YEARS):
        raise ValueError("A distance is from 1 day to 40 billion years.")
    return typed


class SpeedRow(Fields):
    least: Annotated[int, *whole(-limits.WAVES, limits.WAVES, "Waves ahead, less those behind.")]
    distance: Annotated[Name, AfterValidator(_a_distance)] = Field(
        examples=["5 years"], description="How far such a wave runs in a night."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_a_pair(cls, row: object) -> object:
        """Take a row written as `[4, "5 years"]`."""
        match row:
            case [least, distance]:
                return {"least": least, "distance": distance}
        return row


def _a_table(rows: list[SpeedRow]) -> list[SpeedRow]:
    if not rows or len({row.least for row in rows}) < len(rows):
        raise ValueError("Give at least one row, and each row a least score of its own.")
    return sorted(rows, key=lambda row: -row.least)


class SetRules(Command):
    """Change house rules. Those left out stay as they are, and only later play is affected."""

    do: Literal["set_rules"] = "set_rules"
    way: Way | None = Field(
        None,
        description="A named way to play: for one evening, a few, a long campaign, or exactly as "
        "written. It sets every house rule that is not given beside it.",
    )
    speeds: Annotated[list[SpeedRow], AfterValidator(_a_table)] | None = Field(
        None, description="How far a free wave runs for each score."
    )
    pool_limit: Annotated[int, *whole(0, 100)] | None = Field(
        None, description="The most attempts that a wave rolls in one day."
    )
    diverge_bonus: Annotated[int, *whole(-20, 20)] | None = Field(
        None, description="Added to the threshold for history to diverge."
    )
    overrun_strength: Literal["own", "higher"] | None = Field(
        None,
        description="Whether a wave that overruns another keeps its own strength or takes the "
        "higher.",
    )
    calm_waves_move_inertia: bool | None = Field(
        None, description="Whether a wave of strength 0 can move its cell’s inertia."
    )
    crossing_days: Annotated[int, *whole(1, limits.DAYS)] | None = Field(
        None,
        description="The most meta days in which a free wave crosses a cell. Null turns it off.",
    )
    cause_bonus: Annotated[int, *whole(0, 20)] | None = Field(
        None, description="Added to the threshold of an open question whose cause has changed."
    )
    holding_price: bool | None = Field(
        None,
        description="In Joined with no GM, whether keeping what the die would break costs an "
        "Entanglement.",
    )
    reach_back: bool | None = Field(
        None, description="In Joined, whether a dream may rewrite an earlier event from afar."
    )
    named_dreams: bool | None = Field(
        None, description="In Joined, whether a dream enters history with its dreamer’s name."
    )
    attribute_points: Annotated[int, *whole(0, 300)] | None = Field(
        None, description="The most that a new dreamer’s three attributes may total."
    )
    backers: Annotated[int, *whole(0, limits.TRAVELLERS)] | None = Field(
        None, description="How many other players must back a dream."
    )
    menace_limit: Annotated[int, *whole(1, 100)] | None = Field(
        None, description="The level of a Menace at which a dreamer leaves play."
    )
    mark_every: Annotated[int, *whole(1, 100)] | None = Field(
        None, description="The points of a Menace gained for each painful truth or alienation."
    )

    def decide(self, context: CommandContext) -> None:
        given = {name: value for name, value in self if value is not None}
        if context.draft.get(WAVES_RULES):
            given |= self.given("crossing_days")
        if self.speeds:
            given["speeds"] = tuple(Speed(r.least, read_span(r.distance)) for r in self.speeds)
        draft = context.draft
        usual = rules_of(draft, self.way) if self.way else {}
        for kind in _KINDS:
            mine = {f.name: given[f.name] for f in fields(kind.shape) if f.name in given}
            if mine := (vars(usual[kind]) if kind in usual else {}) | mine:
                _change(draft, kind, mine)
        if self.way or given:
            _follow_up(draft)


def _change(draft: Draft, kind: Kind[Any], values: dict[str, Any]) -> None:
    is_joined = kind is JOINED_RULES and draft.one(ABOUT).game == "joined"
    if (rules := joined_rules(draft) if is_joined else draft.get(kind)) is None:
        raise MetanowError(
            "wrong_game", f"{next(iter(values))} is a rule of another game. Leave it out."
        )
    edit(draft, kind, rules, "the house rules", **values)


def _follow_up(draft: Draft) -> None:
    """What is on the dreamers' table may stand or fall by the new rules."""
    if draft.get(DREAM_RULES) is None:
        return
    # Imported late, since showing a timescape needs none of Dream's rules.
    from metanow.campaign.dream.worlds import world
    from metanow.rules.dream.sheets import table_changed
    from metanow.rules.joined.holding import apply_holding_price

    apply_holding_price(draft, gm=draft.one(ABOUT).gm)
    table_changed(draft, world(draft))


def rules_state(view: View) -> Reply:
    """Return the house rules as `set_rules` takes them."""
    state: Reply = {}
    for kind in _KINDS:
        if rules := view.get(kind):
            state |= {
                name: value
                for name, value in vars(rules).items()
                if value or name not in _LISTED_ONLY_WHEN_ON
            }
    if "speeds" in state:
        state["speeds"] = [{"least": r.least, "distance": str(r.distance)} for r in state["speeds"]]
    return state
