"""Commands for telling the players things."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from metanow.base import limits
from metanow.base.edits import Edited
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.campaign.command import Fields, Reply
from metanow.campaign.context import CommandContext
from metanow.campaign.fields import KnownName, Name, Notes, Place
from metanow.campaign.waves.command import TimescapeCommand, read_place
from metanow.dates import storing_calendar
from metanow.rules.history.entities.names import find_entity
from metanow.rules.history.events import find_event
from metanow.rules.joined.travellers import as_told
from metanow.rules.players import copies
from metanow.rules.players.handouts import find_handout
from metanow.rules.players.people_copies import of_entity
from metanow.rules.players.read_aloud import of_read_aloud
from metanow.rules.players.reveals import Copy, find_reveal, reveal, take_back
from metanow.rules.waves.records import PRESENT, Traveller
from metanow.rules.waves.timescape import find_cell, find_traveller, find_wave, means_present

What = Literal[
    "words",
    "event",
    "wave",
    "cell",
    "whereabouts",
    "briefing",
    "break",
    "memory",
    "entity",
    "read_aloud",
    "handout",
]

_OF_A_TRAVELLER: dict[str, Callable[[View, Traveller], Copy]] = {
    "whereabouts": copies.of_whereabouts,
    "briefing": copies.of_briefing,
    "break": copies.of_last_break,
    "memory": copies.of_memory,
    "read_aloud": of_read_aloud,
}
_SUBJECTS = {
    "event": "an event",
    "wave": "a wave",
    "cell": "a date in the cell",
    "entity": "a person or place",
    "handout": "a handout",
}


class Secret(Fields):
    """Something that could be revealed."""

    what: What = Field("words", description="What sort of thing is told. Left out: just `text`.")
    of: Place | None = Field(
        None,
        description="The event, wave, date in the cell, person, place, handout or traveller.",
    )
    at: Place | None = Field(
        None,
        description="Tell an event as it reads, or a person or place as they stand, on this date.",
    )
    text: Notes = Field("", description="The GM's own words, alone or with the rest.")

    def copy_from(self, view: View) -> Copy:
        if self.at and self.what not in ("event", "entity"):
            raise MetanowError(
                "bad_field",
                "Only an event, a person or a place is read `at` a date. Leave that out.",
            )
        copy = self._words() if self.what == "words" else self._subject(view)
        return replace(copy, words="\n".join(filter(None, (copy.words, self.text))))

    def _words(self) -> Copy:
        if self.of or not self.text:
            raise MetanowError("bad_field", "Type what to tell them, or pick something to reveal.")
        return Copy("From the GM")

    def _subject(self, view: View) -> Copy:
        if self.of is None:
            subject = _SUBJECTS.get(self.what, "a traveller")
            raise MetanowError("bad_field", f"Say what to reveal it of: name {subject}.")
        match self.what:
            case "event":
                where = read_place(view, self.at) if self.at else None
                return copies.of_event(view, find_event(view, self.of), where)
            case "entity":
                day = read_place(view, self.at or PRESENT)
                dated = not means_present(self.at or PRESENT)
                return of_entity(view, find_entity(view, self.of), day, dated=dated)
            case "handout":
                return find_handout(view, self.of).copy
            case "wave":
                return copies.of_wave(find_wave(view, self.of), storing_calendar(view))
            case "cell":
                return copies.of_cell(view, find_cell(view, read_place(view, self.of)))
            case _:
                traveller = as_told(view, find_traveller(view, self.of))
                return _OF_A_TRAVELLER[self.what](view, traveller)


class Reveal(TimescapeCommand, Secret):
    """Give some travellers, or everybody, a dated copy of a secret."""

    do: Literal["reveal"] = "reveal"
    to: Annotated[list[KnownName], Field(max_length=limits.TRAVELLERS)] = Field(
        [], description="The travellers who are told."
    )
    everybody: bool = Field(False, description="Tell every seat, and the table screen.")

    def decide(self, context: CommandContext) -> Reply:
        if bool(self.to) == self.everybody:
            raise MetanowError(
                "bad_field", "Say who is told: either name travellers in `to`, or set `everybody`."
            )
        to = list(dict.fromkeys(find_traveller(context.draft, name) for name in self.to))
        made = reveal(context.draft, self.copy_from(context.draft), to or None)
        return {"ids": [it.id for it in made]}


class RemoveReveal(TimescapeCommand):
    """Take a reveal off the screens that show it."""

    do: Literal["remove_reveal"] = "remove_reveal"
    id: Name = Field(description="The reveal’s id.")

    def decide(self, context: CommandContext) -> None:
        found = find_reveal(context.draft, self.id)
        context.draft.note(Edited("removed", f"the reveal {quote(found.copy.title)}"))
        take_back(context.draft, found)
