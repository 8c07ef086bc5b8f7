"""What Dream tells the world that it is played in, without knowing anything about it."""

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.dates import calendar_of, read_date, spoken, storing_calendar
from metanow.rules.dream.records import Aim, Destination, Dream, Dreamer


class World:
    """This one lives in the players' heads alone: it has no events, and any place will do."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def dreamer_added(self, dreamer: Dreamer, home: str | None) -> None:
        """A dreamer has joined, perhaps with a home date as somebody typed it."""
        if home is not None:
            raise _needs_joined("A home date")

    def dreamer_renamed(self, dreamer: Dreamer) -> None:
        """The dreamer has a new name."""

    def dreamer_left(self, dreamer: Dreamer) -> None:
        """The dreamer has left play."""

    def dreamer_returned(self, dreamer: Dreamer) -> None:
        """A correction has brought the dreamer back into play."""

    def dreamer_removed(self, dreamer: Dreamer) -> None:
        """The dreamer, in play or not, has been taken out of the campaign."""

    def table_changed(self) -> None:
        """The players, their sheets or the house rules may be other than they were."""

    def check_aim(self, dreamer: Dreamer, aim: Aim) -> Aim:
        """Refuse the aim of a dream that is being proposed, or return it as it is to be kept."""
        if aim != Aim():
            raise _needs_joined("Naming events")
        return aim

    def dream_rolled(self, dreamer: Dreamer) -> None:
        """The dreamer is rolling for a dream, whatever comes of it."""

    def came_true(self, dreamer: Dreamer, dream: Dream, aim: Aim) -> None:
        """A dream is true, and nobody has yet paid for it. Never refuse: the die is cast."""

    def dream_changed(self, before: Dream, after: Dream) -> None:
        """A dream on the list has other words, or has been superseded, or holds again."""

    def destination(self, dreamer: Dreamer, typed: str) -> Destination:
        """Read where a journey is to go, or refuse it."""
        try:
            given = read_date(typed, calendar_of(self.draft))
        except MetanowError:
            return Destination(typed)
        return Destination(spoken(given, storing_calendar(self.draft)), given.day)

    def journey_went(self, party: list[Dreamer], to: Destination) -> Destination:
        """Take these dreamers there, or refuse them all. Return where that turned out to be."""
        return to


def _needs_joined(what: str) -> MetanowError:
    return MetanowError("wrong_game", f"{what} needs a timescape, as in Joined. Leave it out.")
