"""Metanow as a library: make or open a campaign, then `do` and `ask`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self

from metanow.base.errors import MetanowError
from metanow.campaign.characters import seat_of
from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.campaign.scenario_file import load_example, load_scenario
from metanow.campaign.seat import Seat
from metanow.campaign.ways import Way, played_in
from metanow.dates import Order
from metanow.exchange import exporting, importing, whole
from metanow.exchange.calendars.reading import find_calendar
from metanow.exchange.choices import Choices
from metanow.exchange.obsidian.files import read_file_or_folder
from metanow.hosting.following import follow_feed, read_feed
from metanow.screens.picture.files import saved_picture
from metanow.screens.story.saving import story_page
from metanow.views.dream.story import as_markdown, tale
from metanow.views.evenings.previously import previously


class _Sender(ABC):
    def do(self, verb: str, /, **fields: Any) -> dict[str, Any]:
        """Carry out a command, such as `do("jump", who="Ada", to="1931")`."""
        return self.send({**fields, "do": verb})

    def ask(self, what: str, /, **fields: Any) -> dict[str, Any]:
        """Ask without changing anything, as in `ask("state")`."""
        return self.send({**fields, "ask": what})

    @abstractmethod
    def send(self, line: dict[str, Any]) -> dict[str, Any]: ...


class Player(_Sender):
    """One seat at a campaign. It may do and learn only what that seat's phone may."""

    def __init__(self, opened: OpenCampaign, seat: Seat) -> None:
        self._opened = opened
        self._seat = seat

    def __repr__(self) -> str:
        return f"Player({self._seat.name!r})"

    def send(self, line: dict[str, Any]) -> dict[str, Any]:
        """Carry out one line of the protocol as this seat."""
        return self._opened.send(line, self._seat)

    def feed(self, after: str | None = None) -> dict[str, Any]:
        """Return the `items` told `after` a cursor, those `withdrawn`, and the next `cursor`."""
        return {"ok": True, **read_feed(self._opened, self._seat, after)}

    def follow(self, after: str | None = None) -> Iterator[dict[str, Any]]:
        """Yield a reply like `feed`'s whenever there is news, waiting in between."""
        return ({"ok": True, **it} for it in follow_feed(self._opened, self._seat, after))


class Campaign(_Sender):
    """An open campaign, played with the host's authority. Threads may share one.

    A method that refuses raises `MetanowError`, and changes nothing.
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self._opened = OpenCampaign(self.path)

    def __repr__(self) -> str:
        return f"Campaign({str(self.path)!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def send(self, line: dict[str, Any]) -> dict[str, Any]:
        """Carry out one line of the protocol, such as `{"do": "next_day"}`."""
        return self._opened.send(line)

    def seat(self, who: str | None = None) -> Player:
        """Return the seat of a dreamer or traveller or, given none, that of the table screen."""
        with self._opened.snapshot() as snapshot:
            return Player(self._opened, seat_of(snapshot.view, who))

    def story(self, number: int | None = None, *, html: bool = False) -> str:
        """Return a story as Markdown, or as a web page: by default the latest that has begun."""
        with self._opened.snapshot() as snapshot:
            told = tale(snapshot, number)
            return story_page(snapshot, told) if html else as_markdown(told)

    def previously(self, evening: int | None = None, who: str | None = None) -> str:
        """Return “Previously…” as Markdown: the GM's, or from what `who` knows."""
        with self._opened.snapshot() as snapshot:
            return previously(snapshot, evening, who).markdown

    def draw(self, *, sheet: bool = False, **options: Any) -> str:
        """Return the timescape as SVG or, with `sheet`, the GM's sheet as a web page."""
        with self._opened.snapshot() as snapshot:
            return saved_picture(snapshot, sheet=sheet, **options)

    def import_events(
        self,
        path: str | PathLike[str],
        *,
        dry_run: bool = False,
        columns: Mapping[str, str] | None = None,
        order: Order | None = None,
        sheet: str | None = None,
        skip_bad: bool = False,
        widen: bool = False,
        ranges: bool | None = None,
        century: int | None = None,
        update: bool = False,
        overwrite: bool = False,
    ) -> dict[str, Any]:
        """Add the events of a spreadsheet, a timeline file or a vault, as one step to undo."""
        choices = Choices(
            columns or {}, order, sheet, skip_bad, widen, ranges, century, update, overwrite
        )
        source = Path(path)
        content, name = read_file_or_folder(source), source.name or source.resolve().name
        shown = importing.preview(self._opened, content, choices, name=name)
        if not dry_run:
            return importing.carry_out(self._opened, shown, name)
        shown.check()
        return {"ok": True, "imported": 0, "updated": 0, **shown.reply()}

    def export(
        self,
        format: str,
        *,
        date: str | None = None,
        first_day: int | None = None,
        last_day: int | None = None,
        who: str | None = None,
    ) -> str:
        """Return the text of a file. `date` is for a history, and `who` a recap or Foundry."""
        return exporting.export(
            self._opened, format, date=date, first_day=first_day, last_day=last_day, who=who
        )

    def export_vault(
        self, path: str | PathLike[str], *, who: str | None = None, force: bool = False
    ) -> dict[str, Any]:
        """Write Obsidian notes into a folder or a .zip: the GM's, or from what `who` knows.

        With `force`, exported notes that have since been edited are written afresh.
        """
        return exporting.export_vault(self._opened, Path(path), who, force=force).reply()

    def export_notes(self, format: str) -> list[str]:
        """Return sentences on what a file of that format leaves out of the campaign."""
        return list(exporting.export_with_notes(self._opened, format).notes)

    def backup(self, path: str | PathLike[str]) -> None:
        """Copy the campaign to a new file. This is safe while others are playing."""
        whole.back_up(self._opened, Path(path))

    def check(self) -> dict[str, Any]:
        """Read the whole file, and raise `damaged` if any of it is not as it was written."""
        return {"ok": True, **whole.check_whole(self._opened)}

    def what_if(self, path: str | PathLike[str], meta_day: int | None = None) -> "Campaign":
        """Open a copy to try things in, from today or from the end of an earlier meta day."""
        make_what_if(self._opened, Path(path), meta_day)
        return Campaign(path)

    def close(self) -> None:
        self._opened.close()


def open(path: str | PathLike[str]) -> Campaign:
    """Open a campaign file."""
    return Campaign(path)


def create(
    path: str | PathLike[str],
    scenario: str | PathLike[str] | Mapping[str, Any] | None = None,
    *,
    example: str | None = None,
    way: Way | None = None,
) -> Campaign:
    """Make a campaign file and open it. An existing file is never overwritten.

    Give the path of a scenario file, a scenario's keys and values, or the name of an `example`.
    A `way` to play, such as "written", takes the place of its house rules.
    """
    if example is not None and scenario is None:
        scenario = load_example(example)
    elif scenario is None or example is not None:
        raise MetanowError("bad_scenario", "Give either a scenario or an example, and not both.")
    keys = dict(scenario) if isinstance(scenario, Mapping) else load_scenario(Path(scenario))
    create_campaign(Path(path), played_in(keys, way))
    return Campaign(path)


def read_calendar(source: str | PathLike[str]) -> dict[str, Any]:
    """Describe a ready-made calendar, or the one in another tool's file.

    The reply's `calendar` is for a scenario's key of that name. Its `notes` say what is left out.
    """
    return find_calendar(source if isinstance(source, str) else Path(source)).reply()


def restore(
    source: str | PathLike[str], path: str | PathLike[str], *, salvage: bool = False
) -> Campaign:
    """Make a campaign file from a backup or from exported JSON, and open it.

    With `salvage`, a damaged file is taken as it now reads, if it still makes a campaign.
    """
    whole.restore(Path(source), Path(path), salvage=salvage)
    return Campaign(path)
