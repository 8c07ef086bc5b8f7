"""Commands for detectors."""

from typing import Literal

from pydantic import Field

from metanow.base.edits import note_edit
from metanow.base.errors import MetanowError
from metanow.base.words import possessive
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import TravellerName, Years
from metanow.campaign.waves.command import TimescapeCommand
from metanow.rules.players.detectors import Detector, Grade, detector_of, fit, take_reading
from metanow.rules.players.happenings import DetectorRead
from metanow.rules.waves.timescape import find_traveller


class SetDetector(TimescapeCommand):
    """Give a traveller a detector. It is read at once, each morning and on each landing."""

    do: Literal["set_detector"] = "set_detector"
    who: TravellerName
    grade: Grade = Field(description="What it can find.")
    range_years: Years | None = Field(
        None, description="How many years a detector of `waves` or `full` sees."
    )

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        before = detector_of(context.draft, traveller)
        after = Detector(self.grade, self._range(before))
        if after != before:
            subject = f"{possessive(traveller.name)} detector"
            note_edit(context.draft, subject, vars(before), vars(after))
            fit(context.draft, traveller, after)

    def _range(self, before: Detector) -> int | None:
        if self.grade in ("none", "warning"):
            return None
        if years := self.range_years or before.range_years:
            return years
        reason = "A detector that finds waves needs a range. Give it in years."
        raise MetanowError("bad_field", reason, field="range_years", reason=reason)


class ReadDetector(TimescapeCommand):
    """Give a traveller a fresh reading, between the morning's and the next."""

    do: Literal["read_detector"] = "read_detector"
    who: TravellerName

    def decide(self, context: CommandContext) -> None:
        traveller = find_traveller(context.draft, self.who)
        context.draft.note(DetectorRead(traveller.name))
        take_reading(context.draft, traveller)
