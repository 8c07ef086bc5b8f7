"""Reading a vault as a sheet of events, with a second sheet of people and places."""

from collections.abc import Iterable, Iterator

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.base.words import count, listed_in_part, shortened
from metanow.dates import Calendar
from metanow.exchange.cells import write_list, yes_or_no
from metanow.exchange.formats.chronos import is_chronos
from metanow.exchange.formats.fields import HEADERS_READ
from metanow.exchange.obsidian.body import Body, links_in, read_body, without_links
from metanow.exchange.obsidian.contents import Contents, Known
from metanow.exchange.obsidian.dates import DATED_BY, date_properties, note_date, typed_date
from metanow.exchange.obsidian.exported import SOURCE
from metanow.exchange.obsidian.notes import BORN, DIED, Note
from metanow.exchange.obsidian.properties import property_key
from metanow.exchange.obsidian.vault import Vault
from metanow.exchange.people_cells import is_fact
from metanow.exchange.sheet import PEOPLE_COLUMNS, Sheet, SheetRow

_ANY_PROPERTY = "any"
_HEADERS = (*HEADERS_READ, "Notes", "Type")
_CAUSES = ("causes", "cause", "caused-by", "depends-on")
_PEOPLE = ("people", "characters", "participants", "features", "npcs", "cast")
# An export copies these from an event's own words, in which brackets are no link.
_COPIED = {property_key(it) for it in ("title", "place", "tags", "facts", SOURCE)}
_NOTES_NAMED = 5


def vault_sheet(vault: Vault, calendar: Calendar, known: Known, dated_by: str) -> Sheet:
    """With `dated_by`, only that property dates a note."""
    chosen = "" if dated_by == _ANY_PROPERTY else dated_by
    had = {key for note in vault.notes for key in note.properties}
    if chosen and property_key(chosen) not in had:
        hint = suggest(chosen, (it for it in DATED_BY if property_key(it) in had))
        raise MetanowError("unknown_column", f"No note has the property {quote(chosen)}. {hint}")
    reader = _Reader(vault, Contents(vault.notes, known, chosen), calendar)
    events, people = reader.rows()
    used = {it for note in vault.notes if not note.kind for it in date_properties(note.properties)}
    return Sheet(
        "Obsidian notes",
        (dated_by or _HEADERS[0], *_HEADERS[1:]),
        events,
        calendar,
        passed_over=reader.passed_over,
        notes=list(reader.remarks()),
        unit="note",
        paths=[f"{note.path.removeprefix(f'{vault.name}/')}.md" for note in vault.notes],
        people=people,
        date_properties=[name for name in DATED_BY if name in used],
    )


class _Reader:
    def __init__(self, vault: Vault, contents: Contents, calendar: Calendar) -> None:
        self._vault, self._contents, self._calendar = vault, contents, calendar
        self._numbers = {note: number for number, note in enumerate(vault.notes, 1)}
        self._shortened: list[str] = []
        self._undated_causes: list[str] = []
        self._unwritten_causes: list[str] = []
        self._with_other_facts: list[str] = []
        # Those whose birth or death has a note of its own, and so needs no event made for it.
        self._turned: dict[str, set[str]] = {"born": set(), "died": set()}

    @property
    def passed_over(self) -> int:
        it = self._contents
        used = (it.events, it.people, it.repeats, it.unchanged)
        return len(self._vault.notes) - sum(map(len, used))

    def rows(self) -> tuple[list[SheetRow], list[SheetRow]]:
        events = sorted(map(self._event_row, self._contents.events), key=lambda it: it[0])
        return [row for _, row in events], [*map(self._person_row, self._contents.people)]

    def _event_row(self, note: Note) -> tuple[str, SheetRow]:
        """Return it with its place among the notes of its day."""
        number = self._numbers[note]
        try:
            note.check()
            when = note_date(note.properties, self._contents.dated[note], self._calendar)
        except MetanowError as refusal:
            return "", SheetRow(number, fault=refusal.message)
        body = self._body(note)
        cells = {
            "date": when.date,
            "end": when.end,
            "time": note.words("time", "start-time"),
            "title": note.title,
            "text": body.text or note.words("fc-description", "aat-event-body", "description"),
            "notes": body.private,
            "id": self._contents.ids[note],
            "type": "event" if note in self._contents.given_ids else "note",
            "key": "yes" if yes_or_no(note.words("key", "key-event")) else "",
            "tags": write_list(filter(None, note.tags)),
            "place": note.words("place", "location"),
            "causes": write_list(self._causes(note, *_CAUSES)),
            "needs": write_list(self._causes(note, "needs")),
            **{part: write_list(names) for part, names in self._cast(note, body).items()},
        }
        return when.order, SheetRow(number, [cells[header.lower()] for header in _HEADERS])

    def _body(self, note: Note) -> Body:
        body = read_body(note.body, note.title, exported=bool(note.owner))
        most = limits.TEXT_LENGTH
        if note.kind:
            body = Body("\n\n".join(filter(None, (body.text, body.private))), "", [])
        if max(len(body.text), len(body.private)) > most:
            self._shortened.append(note.name)
        return Body(shortened(body.text, most), shortened(body.private, most), body.links)

    def _causes(self, note: Note, *names: str) -> Iterator[str]:
        """A link to a note that is yet to be written is common, and so no fault."""
        for target in _targets(note.listed(*names)):
            if cause := self._contents.event_id(target, note):
                if cause != self._contents.ids[note]:
                    yield cause
            elif self._contents.somebody(target, note):
                continue  # They are in the event, which makes their birth a cause of it.
            elif cause := self._contents.campaigns_event(target):
                yield cause
            elif self._contents.has_note(target, note):
                self._undated_causes.append(target)
            else:
                self._unwritten_causes.append(target)

    def _cast(self, note: Note, body: Body) -> dict[str, Iterable[str]]:
        def named(*names: str) -> list[str]:
            """Whoever is listed in one of these properties is somebody, with a note or without."""
            targets = _targets(note.listed(*names))
            return [self._contents.somebody(it, note) or it.rpartition("/")[2] for it in targets]

        def linked(*names: str, more: Iterable[str] = ()) -> list[str]:
            targets = dict.fromkeys((*links_in("\n".join(note.texts(*names))), *more))
            return [name for it in targets if (name := self._contents.mentioned(it, note))]

        born, died = named("begins") + linked("born"), named("ends") + linked("died")
        needed = named("needs-people") + linked("needs")
        self._turned["born"].update(born)
        self._turned["died"].update(died)
        anywhere = [it for it in note.properties if not (note.owner and it in _COPIED)]
        mentioned = (
            it for it in linked(*anywhere, more=body.links) if it not in (*born, *died, *needed)
        )
        facts = [it if note.owner else without_links(it) for it in note.texts("facts")]
        if note.properties.get("facts") and not (facts and all(map(is_fact, facts))):
            self._with_other_facts.append(note.name)
        return {
            "people": [*dict.fromkeys((*named(*_PEOPLE), *mentioned))][: limits.NAMES_IN_A_LIST],
            "born": born,
            "died": died,
            "facts": filter(is_fact, facts),
            "needs people": needed,
        }

    def _person_row(self, note: Note) -> SheetRow:
        name, aliases = self._contents.name_of(note), note.listed("aliases", "alias")
        cells = {
            "title": name,
            "type": note.kind or "",
            "text": self._body(note).text,
            "aliases": write_list(aliases if note.owner else map(without_links, aliases)),
            "id": self._contents.ids[note],
        }
        try:
            note.check()
            for role, keys in (("born", BORN), ("died", DIED)):
                if name not in self._turned[role] and (key := note.life_key(keys)):
                    cells[role] = typed_date(note.properties, key, self._calendar)
        except MetanowError as refusal:
            return SheetRow(self._numbers[note], fault=refusal.message)
        return SheetRow(self._numbers[note], [cells.get(role, "") for role in PEOPLE_COLUMNS])

    def remarks(self) -> Iterator[str]:
        contents = self._contents
        own = [it for it in self._vault.notes if not (it.owner or it.is_template)]
        undated = [it for it in own if not (it.kind or it in contents.dated)]
        calendars = (it.words("fc-calendar") for it in contents.dated if self._calendar.earthly)
        named = {
            "This campaign has Earth’s calendar, but notes are dated by": [
                it for it in calendars if it and "gregorian" not in it.lower()
            ],
            "Passed over as dated in the real world, unless given “type: event”": [
                it.name for it in undated if it.is_of_the_table
            ],
            "Not imported until dated": [it.name for it in undated if it.lacks_its_date],
            f"Cut short at {limits.TEXT_LENGTH:,} characters": self._shortened,
            "Left out as causes, since their notes have no date": self._undated_causes,
            "Left out as causes, since no note or event has that name": self._unwritten_causes,
            "Facts not listed like “Carrow: ruler = Kord” were left out of": self._with_other_facts,
            "Two notes have one name, so the second became": [
                name for note, name in contents.names.items() if name != note.title
            ],
            "For the events in a Chronos block, import its note alone": [
                it.name for it in own if "chronos" in it.body and is_chronos(it.body.split("\n"))
            ],
            "Your own note has the say, so edits to its export were left out": [
                it.name
                for it, first in contents.repeats.items()
                if not (it.as_exported or first.owner)
            ],
        }
        for words, names in named.items():
            if quoted := [*map(quote, dict.fromkeys(names))]:
                yield f"{words}: {listed_in_part(quoted, _NOTES_NAMED)}."
        if repeated := len(contents.repeats) + len(contents.unchanged):
            yield f"Left out, as exports of what is here already: {count(repeated, 'note')}."
        if self._vault.is_a_partys:
            yield "This is a party’s edition, so it can add events, but corrects none."
        if outside := self._vault.outside:
            yield f"Left out, since their paths lead out of the zip: {count(outside, 'note')}."


def _targets(items: Iterable[str]) -> list[str]:
    """Return where each item's links lead or, if it has none, the item itself."""
    return [target for item in items for target in links_in(item) or [item]]
