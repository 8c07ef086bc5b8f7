"""History as a scenario holds it: the originals, and every version that a wave has or had."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from metanow.base.records import View
from metanow.campaign.entities.fields import change_fields
from metanow.campaign.prepared.drafts import draft_fields
from metanow.dates import calendar_of, spoken, written
from metanow.rules.history.drafts import DRAFTS
from metanow.rules.history.entities.names import entities_of
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.entities.roles import in_original_history
from metanow.rules.history.entries import ENTRIES
from metanow.rules.history.events import event_of
from metanow.rules.history.records import EVENTS, ORIGINAL, VERSIONS, Event, Version
from metanow.rules.history.versions import beneath, premise, version_of
from metanow.rules.waves.timescape import line

TomlTable = dict[str, Any]


def filled(**fields: Any) -> TomlTable:
    return {key: value for key, value in fields.items() if value}


def pick(record: object, *names: str) -> TomlTable:
    return filled(**{name: getattr(record, name) for name in names})


def entity_tables(view: View) -> Iterator[TomlTable]:
    return (pick(it, "name", "kind", "aliases", "notes") for it in view.scan(ENTITIES))


def event_tables(view: View) -> Iterator[TomlTable]:
    calendar = calendar_of(view)
    for event in view.scan(EVENTS):
        listed = () if event.brought_about else (*event.features, *event.needs_entities)
        newcomers = [it for it in dict.fromkeys(listed) if not in_original_history(view, it)]
        yield (
            {"id": event.id, "date": spoken(event.date, calendar), "title": event.title}
            | {"key": event.key}
            | ({"happened": False} if event.brought_about else {})
            | filled(end=event.end and spoken(event.end, calendar))
            | pick(event, "text", "notice", "causes", "needs", "place", "tags", "notes")
            | filled(
                **change_fields(view, event.changes, event.features),
                needs_entities=[it.name for it in entities_of(view, event.needs_entities)],
                newcomers=[it.name for it in entities_of(view, newcomers)],
            )
        )


def draft_tables(view: View) -> Iterator[TomlTable]:
    for it in sorted(view.scan(DRAFTS), key=lambda it: it.number):
        fields = draft_fields(view, it)
        # Left out, `begins` would be the original's.
        begins = {"begins": fields["begins"]} if event_of(view, it.event).changes.begins else {}
        yield pick(it, "event", "name", "answer") | filled(**fields) | begins


class VersionTables:
    """Lists versions so that each comes after all that it names."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._tables: dict[int, TomlTable] = {}
        self._stands_for: dict[int, int] = {ORIGINAL: ORIGINAL}

    def all(self) -> list[TomlTable]:
        view, calendar = self._view, calendar_of(self._view)
        holders = defaultdict(list)
        for entry in view.scan(ENTRIES):
            holders[entry.version].append(entry.wave)
        # Those that no book holds still tell who might have lived, and can be reverted to.
        wanted = self._with_all_that_they_name(
            [it for it in view.scan(VERSIONS) if it.number in holders or it.reads_as == it.number]
        )
        waves: defaultdict[int, set[str]] = defaultdict(set)
        for version in sorted(wanted, key=lambda it: (event_of(view, it.event).rank, it.number)):
            waves[self._list(version)].update(holders[version.number])
        names = {
            it.id: "present" if it.is_present else written(it.date, calendar) for it in line(view)
        }
        return [
            table | filled(waves=[name for id, name in names.items() if id in waves[number]])
            for number, table in self._tables.items()
        ]

    def _with_all_that_they_name(self, waiting: list[Version]) -> Iterable[Version]:
        """Listing these in the order of their events keeps a long chain of causes off the stack."""
        found: dict[int, Version] = {}
        while waiting:
            if (version := waiting.pop()).number not in found:
                found[version.number] = version
                waiting += (premise(self._view, version, cause) for cause in version.premises)
                if version.question and version.answer not in ("breaks", "reverts"):
                    waiting.append(beneath(self._view, version))
        return found.values()

    def _list(self, version: Version) -> int:
        """List a version, and return its number or that of the one which will do as well."""
        if version.number not in self._stands_for:
            event, plain = event_of(self._view, version.event), version
            while self._changed_nothing(event, plain):
                plain = beneath(self._view, plain)
            if plain is version:
                table = self._table(event, version)
                self._tables[version.number] = {"id": f"v{len(self._tables) + 1}"} | table
            self._stands_for[version.number] = (
                plain.number if plain is version else self._list(plain)
            )
        return self._stands_for[version.number]

    def _changed_nothing(self, event: Event, version: Version) -> bool:
        """Say whether it is a question that held, with its causes as they were."""
        if version.answer not in ("holds", "moot"):
            return False
        under = beneath(self._view, version)
        return all(
            premise(self._view, version, cause).outcome == premise(self._view, under, cause).outcome
            for cause in event.all_causes
        )

    def _id(self, event_id: str, number: int) -> str | None:
        listed = self._list(version_of(self._view, event_id, number))
        return self._tables[listed]["id"] if listed != ORIGINAL else None

    def _table(self, event: Event, version: Version) -> TomlTable:
        table: TomlTable = {"event": event.id}
        if question := version.question:
            table["state"] = "holds" if question.answer == "moot" else question.answer or "open"
            if question.answer not in ("breaks", "reverts"):
                table |= filled(over=self._id(event.id, version.beneath))
            if question.answer == "reverts":
                table |= filled(to=self._id(event.id, version.reads_as))
            if version.unsettled:
                table |= pick(question.threshold, "strength", "inertia")
                table |= filled(threshold=question.threshold.value, key=question.key_sweep)
        rests_on = [self._id(*it) for it in version.premises.items()]
        return (
            table
            | pick(version, "text", "notice")
            | filled(**change_fields(self._view, version.changes))
            | filled(rests_on=[it for it in rests_on if it])
        )
