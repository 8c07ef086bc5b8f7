"""Telling which of a vault's exported notes only repeat another of its notes.

A GM may import a vault, export into it, and import it again. Their own note then has the say.
"""

from collections.abc import Mapping, Sequence

from metanow.base.names import loosely
from metanow.exchange.lives import life_id
from metanow.exchange.obsidian.notes import BORN, DIED, Note

ID = "metanow-id"
SOURCE = "metanow-source"
"""The link to the note from which an event first came."""


def repeats(
    notes: Sequence[Note], links: Mapping[Note, str], names: Mapping[Note, str]
) -> dict[Note, Note]:
    """Return each such note, with the one that it repeats.

    `links` are to the GM's own notes, and `names` are those that their people are given.
    A birth or a death may repeat the note of a person.
    """
    own = [note for note in notes if not note.owner]
    by_link = {loosely(links[note]): note for note in own}
    for role, keys in (("born", BORN), ("died", DIED)):
        lived = (note for note in own if note.kind and note.life_key(keys))
        by_link |= {loosely(life_id(links[note], role)): note for note in lived}
    first = {_subject(note): note for note in reversed(own)}
    first |= {(loosely(name),): note for note, name in names.items()}
    by_title = {loosely(note.title): note for note in reversed(own) if not note.kind}
    repeated = {}
    for note in (it for it in notes if it.owner):
        source = loosely(note.words(SOURCE))
        # Since the export, their note may have moved to another folder.
        moved = by_title.get(loosely(note.title)) if source else None
        other = by_link.get(source) or moved or first.setdefault(_subject(note), note)
        if other is not note:
            repeated[note] = other
    return repeated


def _subject(note: Note) -> tuple[str, ...]:
    """A copy of an event's note has its id too, but once renamed it is another event."""
    if note.kind:
        return (loosely(note.title),)
    return note.words(ID) or note.path, loosely(note.name)


def without_parties_editions(notes: Sequence[Note]) -> list[Note]:
    """A party's edition has no ids, so beside other events it would bring them twice."""
    others = [note for note in notes if not (note.owner and note.owner.readers == "party")]
    return others if any(note.dated_by("") for note in others) else list(notes)
