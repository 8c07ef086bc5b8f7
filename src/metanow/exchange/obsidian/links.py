"""Following a wikilink to its note, as Obsidian does, though two notes may have one name."""

import posixpath
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from metanow.base import limits
from metanow.base.names import loosely
from metanow.campaign.exchange.records import digest
from metanow.exchange.obsidian.notes import Note

_FOLDERS_COMPARED = 8
_ROOM_IN_AN_ID = limits.NAME_LENGTH - len("[[]] born")


class NoteFinder:
    """Give it the notes nearest the top first: of two with one name, a link means the first."""

    def __init__(self, notes: Sequence[Note]) -> None:
        self._by_path = {loosely(note.path): note for note in reversed(notes)}
        self._by_name: dict[str, Note] = {}
        for names in (_endings, _other_names):
            for note in notes:
                for name in names(note):
                    self._by_name.setdefault(loosely(name), note)

    def find(self, target: str, linked_from: Note) -> Note | None:
        beside = posixpath.normpath(posixpath.join(linked_from.folder, target))
        return self._by_path.get(loosely(beside)) or self._by_name.get(loosely(target.lstrip("./")))


def _endings(note: Note) -> Iterator[str]:
    """Yield its name, then that with its folder, and so on."""
    parts = note.path.rsplit("/", _FOLDERS_COMPARED)
    return ("/".join(parts[start:]) for start in reversed(range(len(parts))))


def _other_names(note: Note) -> Iterable[str]:
    return (note.title, *note.listed("aliases", "alias"))


def shortest_links(notes: Sequence[Note]) -> dict[Note, str]:
    """Return for each note the shortest link that means no other. It serves as the note's id."""
    uses = Counter(loosely(ending) for note in notes for ending in _endings(note))
    taken: Counter[str] = Counter()
    links = {}
    for note in notes:
        link = next((it for it in _endings(note) if uses[loosely(it)] == 1), note.path)
        taken[key := loosely(link)] += 1
        if taken[key] > 1:  # Its path differs from another's only in case.
            link = f"{link} {taken[key]}"
        links[note] = f"[[{link if len(link) <= _ROOM_IN_AN_ID else digest([link])}]]"
    return links
