"""A recap of some meta days in Markdown: for the GM, or from what one traveller knows."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.base.records import View
from metanow.campaign.context import Snapshot
from metanow.dates import Calendar, calendar_of
from metanow.rules.joined.travellers import find_reader
from metanow.rules.players.knowledge import Knowledge, knowledge
from metanow.rules.players.reveals import EVERYBODY
from metanow.rules.waves.records import CLOCK
from metanow.store.log import Log
from metanow.views.dream.story import as_markdown, tale
from metanow.views.markdown import escaped
from metanow.views.players.recap import recap
from metanow.views.report import report

_Told = tuple[int, str]
"""A meta day, and one item of its list."""


def write_recap(snapshot: Snapshot, first: int | None, last: int | None, who: str | None) -> str:
    """Dream has neither meta days nor secrets, so its recap is its story."""
    view = snapshot.view
    if (clock := view.get(CLOCK)) is None:
        return as_markdown(tale(snapshot))
    first, last = first or 0, clock.meta_day if last is None else last
    if not 0 <= first <= last <= clock.meta_day:
        raise MetanowError(
            "unknown_day", f"Pick meta days from 0 to {clock.meta_day}, the earlier one first."
        )
    days = f"meta day {first}" if first == last else f"meta days {first} to {last}"
    title = f"{snapshot.about.title}: {days}"
    calendar = calendar_of(view)
    if who is None:
        return _page(title, _for_the_gm(snapshot.log, first, last, calendar))
    return _as_known(title, known_to(view, who), first, last, calendar)


def known_to(view: View, who: str) -> Knowledge:
    """`who` is a traveller's name, or "everybody"."""
    return knowledge(view, None if fold(who) == EVERYBODY else find_reader(view, who))


def write_own_recap(title: str, known: Knowledge, calendar: Calendar) -> str:
    return _as_known(title, known, 0, known.meta_day, calendar)


def _as_known(title: str, known: Knowledge, first: int, last: int, calendar: Calendar) -> str:
    whom = known.party.name if known.party else EVERYBODY
    return _page(f"{title}, as known to {whom}", _known(known, first, last, calendar))


def _for_the_gm(log: Log, first: int, last: int, calendar: Calendar) -> Iterator[_Told]:
    for entry in log.of_days(first, last):
        told = report(entry, calendar)
        news = [_item(sentence.text) for sentence in told.news]
        if told.begins_day:
            yield from ((told.entry.day, item) for item in news)
        else:
            yield told.entry.day, "\n  ".join([_item(told.title), *news])


def _known(known: Knowledge, first: int, last: int, calendar: Calendar) -> Iterator[_Told]:
    """This is handed one party's own copies, and neither the records nor the log."""
    for chapter in recap(known, calendar):
        if first <= chapter.meta_day <= last:
            yield from ((chapter.meta_day, _item(line)) for line in chapter.lines)


def _item(text: str) -> str:
    return f"- {escaped(' '.join(text.split()))}"


def _page(title: str, told: Iterable[_Told]) -> str:
    days = [
        f"## Meta day {day}\n\n" + "\n".join(item for _, item in items)
        for day, items in groupby(told, key=lambda it: it[0])
    ]
    return "\n\n".join([f"# {escaped(title)}", *(days or ["There is nothing to tell."])]) + "\n"
