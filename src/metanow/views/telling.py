"""Turning a happening into sentences. Each game registers its own with `@tell.register`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, get_type_hints

from metanow.base.edits import Altered, Edited
from metanow.base.happenings import Happening
from metanow.dates import Calendar, with_names

Weight = Literal["alert", "news", "working"]


@dataclass(frozen=True)
class Sentence:
    """An alert leads a report and news follows. The working is one tap away."""

    text: str
    weight: Weight = "news"


Telling = TypeVar("Telling", bound=Callable[[Any], Iterator[Sentence]])
DatedTelling = TypeVar("DatedTelling", bound=Callable[[Any, Calendar], Iterator[Sentence]])


def alert(text: str) -> Sentence:
    return Sentence(text, "alert")


def working(text: str) -> Sentence:
    return Sentence(text, "working")


class _Teller:
    """Tells any happening by the function that is registered for the type of its first argument."""

    def __init__(self) -> None:
        self._tellings: dict[type, Callable[[Any, Calendar], Iterator[Sentence]]] = {}

    def register(self, telling: Telling) -> Telling:
        self._tellings[_told_by(telling)] = lambda happened, _: telling(happened)
        return telling

    def register_dated(self, telling: DatedTelling) -> DatedTelling:
        """Register one that speaks of dates, and so takes the calendar too."""
        self._tellings[_told_by(telling)] = telling
        return telling

    def __call__(self, happened: Happening, calendar: Calendar) -> Iterator[Sentence]:
        if not (telling := self._tellings.get(type(happened))):
            raise NotImplementedError(f"no sentence for {happened.what}")
        told = telling(happened, calendar)
        if calendar.earthly:
            return told
        return (replace(it, text=with_names(it.text, calendar)) for it in told)


def _told_by(telling: Callable[..., object]) -> type:
    shape: type = next(iter(get_type_hints(telling).values()))
    return shape


tell = _Teller()


@tell.register
def _edited(edited: Edited) -> Iterator[Sentence]:
    fields = "; ".join(map(_altered, edited.fields))
    yield Sentence(
        f"{edited.action.capitalize()} {edited.subject}{': ' if fields else ''}{fields}."
    )


def _altered(altered: Altered) -> str:
    if altered.before is None:
        return altered.field
    return f"{altered.field} from {altered.before} to {altered.after}"
