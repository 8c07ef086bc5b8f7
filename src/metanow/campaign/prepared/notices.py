"""The command that says what people notice of a version."""

from typing import Literal

from pydantic import Field

from metanow.campaign.context import CommandContext
from metanow.campaign.fields import Name, Notes
from metanow.campaign.history.events import EventName
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.history.events import find_event
from metanow.rules.history.notices import set_notice
from metanow.rules.history.versions import find_version


class SetNotice(TimescapeCommand):
    """Say what people notice of one version of an event. It is read aloud when a wave brings it."""

    do: Literal["set_notice"] = "set_notice"
    event: EventName
    version: Name = Field("original", description="The version’s id. Left out: the original.")
    notice: Notes = Field(
        "",
        title="What people notice",
        description="What can be seen or heard of it later, without the cause. Empty: nothing.",
    )

    def decide(self, context: CommandContext) -> None:
        event = find_event(context.draft, self.event)
        version = find_version(context.draft, event, self.version)
        set_notice(context.draft, event, version, self.notice)
