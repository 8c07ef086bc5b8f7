"""How a file differs from the campaign, in sentences."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from metanow.base.names import quote
from metanow.base.words import listed, listed_in_part
from metanow.campaign.exchange.corrections import Correction
from metanow.campaign.exchange.edited import PEOPLE
from metanow.campaign.exchange.merging import Merge
from metanow.campaign.exchange.people import PersonCorrection
from metanow.dates import Calendar, GivenDate, spoken

_PEOPLE_NAMED = 8
_SHARED_START_SHOWN = 20


def differences(merged: Merge, calendar: Calendar, most: int) -> list[tuple[int, str]]:
    """Return a line and a sentence for at `most` so many of each sort."""
    return sorted(
        [
            *((it.listing.line, _of_event(it, calendar)) for it in merged.changed[:most]),
            *((it.line, f"{quote(it.title)} was removed in play.") for it in merged.removed[:most]),
            *((it.listed.line, _of_person(it)) for it in merged.changed_people[:most]),
        ]
    )


def _of_event(it: Correction, calendar: Calendar) -> str:
    def parts() -> Iterator[str]:
        for part in it.parts:
            if part == PEOPLE:
                names = list(dict.fromkeys(it.listing.names))
                yield f"more about {listed_in_part(names, _PEOPLE_NAMED)}"
            else:
                old, new = (getattr(of, part) for of in (it.event, it.listing))
                if isinstance(old, GivenDate) or isinstance(new, GivenDate):
                    both = [spoken(date, calendar) if date else "none" for date in (old, new)]
                else:
                    both = _in_words(old, new)
                yield _becomes(part, both, contested=part in it.contested)

    name = "" if "title" in it.parts else f"{quote(it.event.title)}: "
    return f"{name}{'; '.join(parts())}."


def _of_person(it: PersonCorrection) -> str:
    parts = (
        f"also called {listed(quote(name) for name in new if name not in it.entity.aliases)}"
        if field == "aliases"
        else _becomes(
            field, _in_words(getattr(it.entity, field), new), contested=field in it.contested
        )
        for field, new in it.fields.items()
    )
    return f"{quote(it.entity.name)}: {'; '.join(parts)}."


def _becomes(part: str, both: list[str], *, contested: bool) -> str:
    return f"{part} {both[0]}{' (changed in play)' * contested} becomes {both[1]}"


def _in_words(*values: bool | str | tuple[str, ...]) -> list[str]:
    """Two long texts that begin alike are quoted from near where they part."""
    if isinstance(values[0], bool):
        return ["yes" if it else "no" for it in values]
    texts = [", ".join(it) if isinstance(it, tuple) else str(it) for it in values]
    if quote(texts[0]) == quote(texts[1]):
        shared = sum(1 for _ in takewhile(bool, map(eq, *texts)))
        start = max(0, shared - _SHARED_START_SHOWN)
        texts = [f"…{it[start:]}" for it in texts]
    return [quote(it) if it else "none" for it in texts]
