"""Telling a vault, or one note of a vault, from any other file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from metanow.base import limits
from metanow.campaign.progress import Progress, counted
from metanow.exchange.formats.chronos import is_chronos
from metanow.exchange.headers import roles_named
from metanow.exchange.obsidian.body import without_links
from metanow.exchange.obsidian.dates import date_properties
from metanow.exchange.obsidian.files import NOTE_BYTES, NoteFile, VaultFiles, read_zip
from metanow.exchange.obsidian.notes import Note, note_text, read_note

_FIRST_WORDS = 80
_DATED_LINE = re.compile(
    r"[-*+ ]*+(?:\w++\.?[ /.-]){0,2}\d{3,4}[\d/-]*+(?: BCE?| CE| AD)? ?[,:–—-] "
)


class Vault(NamedTuple):
    """Its `notes` are those nearest the top first. The rest is as in `VaultFiles`."""

    notes: Sequence[Note]
    name: str = ""
    outside: int = 0

    @property
    def is_a_partys(self) -> bool:
        """Whether all its events are as a party was told them, which should correct none."""
        dated = [it for it in self.notes if it.dated_by("")]
        return bool(dated) and all(it.owner and it.owner.readers == "party" for it in dated)


def vault_in(
    content: bytes | VaultFiles, name: str, dated_by: str, progress: Progress
) -> Vault | None:
    """`name` is the file's, which is the title of a lone note."""
    if isinstance(content, VaultFiles):
        return _opened(content, progress)
    if len(content) > limits.FILE_BYTES:
        return None
    if content.startswith(b"PK"):
        files = read_zip(content) if content[2:4] in (b"\x03\x04", b"\x05\x06") else None
        return _opened(files, progress) if files else None
    has_fields = name.lower().endswith(".md") and b"::" in content
    if not (has_fields or note_text(content[:400]).lstrip().startswith("---")):
        return None
    note = read_note(NoteFile(name, content[:NOTE_BYTES]))
    if not (note.kind or note.fault or date_properties(note.properties) or note.dated_by(dated_by)):
        return None
    lines = note.body.split("\n")
    if not note.owner and (_holds_events(lines) or (not note.kind and _is_a_dated_list(lines))):
        return None
    if not note.path:
        first_line = without_links(note.body.strip().partition("\n")[0]).lstrip("# ")
        note.path = first_line[:_FIRST_WORDS].replace("/", "-") or "Untitled"
    return Vault([note])


def _opened(files: VaultFiles, progress: Progress) -> Vault:
    in_order = sorted(files.notes, key=lambda it: (it.path.count("/"), it.path))
    notes = [read_note(it) for it in counted(in_order, "Opening notes", progress)]
    return Vault(notes, files.name, files.outside)


def _holds_events(lines: Sequence[str]) -> bool:
    """Beside a Chronos block or a table of events, a note's date is only the day it was made."""
    rows = (line.split("|") for line in lines if line.startswith("|"))
    dated = (row for row in rows if {"date", "year", "when"} & {it.strip().lower() for it in row})
    return is_chronos(lines) or any(roles_named(row) > 1 for row in dated)


def _is_a_dated_list(lines: Sequence[str]) -> bool:
    items = [line for line in lines if line[:1] not in ("", "#", " ", "\t")]
    return len(items) > 1 and all(map(_DATED_LINE.match, items))
