"""The shapes of the protocol's lines. One definition validates, documents and decides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Annotated, Any, ClassVar, get_type_hints

from pydantic import BaseModel, ConfigDict, Field

from metanow.base.records import View
from metanow.campaign.about import ABOUT, EVERY_GAME, Game
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.fields import Id, Serial, whole
from metanow.campaign.seat import Seat
from metanow.dates import Calendar
from metanow.dice import Dice, TableDice

Reply = dict[str, Any]
ReplyOrWork = Mapping[str, Any] | Callable[[], Mapping[str, Any]]


class Fields(BaseModel):
    """Checked input. Validators are built on first use, which keeps the command line quick."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def given(self, *names: str) -> dict[str, Any]:
        """Return those of these fields that the sender gave, null or not."""
        return {name: getattr(self, name) for name in names if name in self.model_fields_set}


class ProtocolLine(Fields):
    games: ClassVar[frozenset[Game]] = EVERY_GAME

    def permits(self, seat: Seat, view: View) -> bool:
        """Say whether a player's seat may send this. The host may send anything."""
        return False


class OpenToAll(ProtocolLine):
    """A line that any seat may send."""

    def permits(self, seat: Seat, view: View) -> bool:
        return True


class OpenWithoutGM(ProtocolLine):
    """A line that any seat may send where there is no GM, since nothing is secret there."""

    def permits(self, seat: Seat, view: View) -> bool:
        return not view.one(ABOUT).gm


class Command(ProtocolLine):
    """A line that changes a campaign. A subclass names itself: `do: Literal["jump"] = "jump"`."""

    guarded: ClassVar[bool] = False
    """Whether it is refused when `seen` shows that the sender has missed something."""
    backs_up: ClassVar[bool] = False
    """Whether a backup is made once it is committed. The reply then has `backed_up`."""

    do: str
    request: Id | None = Field(None, description="An id: a resend gets the first reply.")
    seen: Serial | None = Field(None, description="The revision that the sender last saw.")

    def decide(self, context: CommandContext) -> Reply | None:
        """Write to the context's draft and return any fields for the reply, or raise a refusal."""
        raise NotImplementedError

    def table_dice(self, roller: Dice) -> TableDice:
        return TableDice((), roller)

    def as_logged(self, calendar: Calendar) -> Reply:
        left_out = {"request", "seen", "dice", "roll_rest"}
        fields = self.model_dump(
            mode="json", exclude_unset=True, exclude=left_out, context=calendar
        )
        return {"do": self.do} | fields


class Rolling(Command):
    """A command that may need dice."""

    dice: list[Annotated[int, *whole(0, 10)]] | None = Field(
        None, description="Faces of real dice, in order. Left out, Metanow rolls."
    )
    roll_rest: bool = Field(False, description="Let Metanow roll once the faces run out.")

    def table_dice(self, roller: Dice) -> TableDice:
        return TableDice(self.dice or (), roller if self.dice is None or self.roll_rest else None)


class Ask(ProtocolLine):
    """A line that changes nothing. A subclass names itself: `ask: Literal["world"] = "world"`."""

    ask: str

    def answer(self, snapshot: Snapshot) -> ReplyOrWork:
        """Return the reply, or long work to be run once the campaign has been let go."""
        raise NotImplementedError

    @classmethod
    def reply_type(cls) -> Any:
        """Return the `TypedDict` of the reply, for OpenAPI and the listed surface."""
        answering = cls.answer_to if cls.answer is Ask.answer else cls.answer
        return get_type_hints(answering)["return"]

    def answer_to(self, seat: Seat, snapshot: Snapshot) -> ReplyOrWork:
        """An ask whose reply depends on who asks has this in place of `answer`."""
        return self.answer(snapshot)


@dataclass(frozen=True)
class Vocabulary:
    """What one part of the product adds to the protocol."""

    commands: Sequence[type[Command]] = ()
    asks: Sequence[type[Ask]] = ()

    @classmethod
    def of(cls, *modules: ModuleType) -> "Vocabulary":
        """Gather every line that these modules define and name, in the order written."""
        defined = [
            it
            for module in modules
            for it in vars(module).values()
            if isinstance(it, type) and it.__module__ == module.__name__
        ]
        return cls(
            [it for it in defined if issubclass(it, Command) and _names_itself(it, "do")],
            [it for it in defined if issubclass(it, Ask) and _names_itself(it, "ask")],
        )


def _names_itself(shape: type[ProtocolLine], key: str) -> bool:
    return not shape.model_fields[key].is_required()
