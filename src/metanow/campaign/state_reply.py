"""The type of the reply to `state`. It stands apart because naming Dream's part loads Dream."""

from typing import NotRequired

from typing_extensions import TypedDict

from metanow.campaign.about import Game
from metanow.campaign.command import Reply
from metanow.campaign.dream.reply_types import DreamState
from metanow.campaign.history.state import QuestionState
from metanow.campaign.waves.state import TimescapeState


class StateReply(TypedDict):
    """The `rules` are as `set_rules` takes them. A part that the game lacks is left out."""

    title: str
    game: Game
    gm: bool
    opening: str
    notes: str
    revision: int
    rules: Reply
    timescape: NotRequired[TimescapeState]
    questions: NotRequired[list[QuestionState]]
    dream: NotRequired[DreamState]
