"""People and places in cells: "Rosa; Carrow (place)", and "Carrow (place): ruler = Kord"."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast, get_args

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import loosely, quote
from metanow.campaign.exchange.listing import ListedEntity, Listing
from metanow.campaign.fields import clean_line
from metanow.exchange.cells import read_list, write_list
from metanow.rules.history.entities.changes import GivenChanges
from metanow.rules.history.entities.records import EntityKind
from metanow.rules.history.records import StatedFact

_WITH_KIND = re.compile(rf"(.+) \(({'|'.join(get_args(EntityKind))})\)", re.I)
_PART = r'("(?:[^"]|"")*+"|[^:=]++)'
_FACT = re.compile(rf"{_PART}: *+{_PART} *+=(.*)")


def is_fact(item: str) -> bool:
    return _FACT.fullmatch(item) is not None


def with_kind(name: str, kind: EntityKind) -> str:
    """Return a name as a cell holds it."""
    return name if kind == "person" and not _WITH_KIND.fullmatch(name) else f"{name} ({kind})"


class PeopleReader:
    """Reads names from cells, and keeps all that it has `met`, by their names for comparing."""

    def __init__(self) -> None:
        self.met: dict[str, ListedEntity] = {}

    def meet(self, typed: str, kind: EntityKind | None = None) -> str:
        """Return a name without its kind."""
        name = clean_line(typed)
        if marked := _WITH_KIND.fullmatch(name):
            name, kind = marked[1], cast(EntityKind, marked[2].lower())
        known = self.met.get(loosely(_within_limit(name)), ListedEntity(name))
        self.met[loosely(name)] = replace(known, kind=known.kind or kind)
        return name

    def meet_in_own_row(
        self, line: int, typed: str, kind: EntityKind | None, notes: str, aliases: str
    ) -> str:
        others = tuple(map(_within_limit, _items(aliases)))
        known = self.met[key := loosely(name := self.meet(typed, kind))]
        self.met[key] = ListedEntity(
            known.name, kind or known.kind, known.line or line, known.notes or notes, others
        )
        return name

    def kind_of(self, name: str) -> EntityKind:
        return self.met[loosely(name)].kind or "person"

    def names(self, cell: str, kind: EntityKind | None = None) -> tuple[str, ...]:
        return tuple(self.meet(item, kind) for item in _items(cell))

    def changes(self, cells: Mapping[str, str], more: Iterable[str]) -> GivenChanges:
        features = (*self.names(cells.get("people", "")), *more)
        return GivenChanges(
            features or None,
            self.names(cells.get("born", "")) or None,
            self.names(cells.get("died", "")) or None,
            tuple(map(self._fact, _items(cells.get("facts", "")))) or None,
        )

    def _fact(self, item: str) -> StatedFact:
        found = _FACT.fullmatch(item)
        of, aspect = (_unquoted(it) for it in found.groups()[:2]) if found else ("", "")
        if not (found and of and aspect):
            raise MetanowError(
                "bad_row", f"{quote(item)} is not a fact. Write it like: Carrow: ruler = Kord"
            )
        value = _within_limit(found[3].strip())
        return StatedFact(self.meet(of), _within_limit(aspect), value or None)


def _items(cell: str) -> list[str]:
    items = [item for typed in read_list(cell) if (item := clean_line(typed))]
    if len(items) > limits.NAMES_IN_A_LIST:
        raise MetanowError(
            "bad_row", f"One cell lists over {limits.NAMES_IN_A_LIST} people or facts. Keep fewer."
        )
    return items


def _within_limit(words: str) -> str:
    if len(words) > limits.NAME_LENGTH:
        raise MetanowError(
            "bad_row", f"{quote(words)} is over {limits.NAME_LENGTH} characters. Shorten it."
        )
    return words


def _unquoted(part: str) -> str:
    part = part.strip()
    return part[1:-1].replace('""', '"') if re.fullmatch('".*"', part) else part


def _quoted(part: str) -> str:
    return '"' + part.replace('"', '""') + '"' if re.search('[:="]', part) else part


def people_cells(event: Listing) -> tuple[str, ...]:
    """Return the cells People, Born, Died, Facts, Needs and Needs people."""
    given = event.given

    def names(listed: Iterable[str] | None) -> str:
        return write_list(_marked(name, given) for name in listed or ())

    return (
        *map(names, (given.features, given.begins, given.ends)),
        write_list(written_facts(given)),
        write_list(event.needs),
        names(event.needs_entities),
    )


def written_facts(given: GivenChanges) -> list[str]:
    return [
        f"{_quoted(_marked(it.of, given))}: {_quoted(it.aspect)} = {it.value or ''}".rstrip()
        for it in given.facts or ()
    ]


def _marked(name: str, given: GivenChanges) -> str:
    return with_kind(name, next((it.kind for it in given.new if it.name == name), "person"))
