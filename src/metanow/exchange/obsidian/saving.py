"""Saving an edition as a zip, or into a folder that may hold the GM's own notes."""

import io
import os
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.whole_files import cannot_write, write_file
from metanow.base.words import count, listed_in_part
from metanow.campaign.command import Reply
from metanow.campaign.progress import Progress, counted
from metanow.exchange.editions.edition import Edition
from metanow.exchange.obsidian.files import notes_under, read_start
from metanow.exchange.obsidian.marks import MarkedNote, read_marks
from metanow.exchange.obsidian.naming import safe_name
from metanow.exchange.obsidian.notes import note_text
from metanow.exchange.obsidian.writing import FOLDERS, note_name, write_notes

_NOTES_NAMED = 5


@dataclass
class Saved:
    """How many notes the edition has, and the paths of those to which something was done."""

    notes: int
    written: list[str] = field(default_factory=list)
    edited: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)

    @property
    def remarks(self) -> Iterator[str]:
        if self.edited:
            named = listed_in_part([quote(note_name(it)) for it in self.edited], _NOTES_NAMED)
            yield f"Your edits to {count(len(self.edited), 'note')} were kept: {named}."
        if self.removed:
            yield f"Removed {count(len(self.removed), 'note')} of what is gone or renamed."

    def reply(self) -> Reply:
        paths = {"written": self.written, "edited": self.edited, "removed": self.removed}
        return {"ok": True, "notes": self.notes, **paths}


def zipped_vault(edition: Edition, progress: Progress) -> tuple[bytes, Saved]:
    notes, packed = write_notes(edition, progress), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, note in notes.items():
            archive.writestr(f"{safe_name(edition.title)}/{path}", note.text)
    return packed.getvalue(), Saved(len(notes), list(notes))


def save_in_folder(edition: Edition, folder: Path, progress: Progress, *, force: bool) -> Saved:
    """Bring the edition's notes up to date. Only with `force` is an edited one written afresh."""
    _make_folder(folder)
    ours, others = _survey(folder, edition)
    edited = {path for path, note in ours.items() if not note.is_as_written(path)}
    taken = {*others, *_names_round(folder), *map(note_name, edited)}
    notes = write_notes(edition, progress, taken, _paths_to_keep(ours, edited))
    saved = Saved(len(notes))
    # These go first, since a new name may differ from an old one only in its letter case.
    for path in sorted(ours.keys() - notes.keys() - edited):
        with suppress(OSError):
            (folder / path).unlink()
            saved.removed.append(path)
    for path in counted(list(notes), "Saving", progress):
        old, new = ours.get(path), notes[path]
        if old and path in edited and not force:
            saved.edited.append(path)
            new = old.with_part(new.part) if old.part_is_as_written else old
        if new != old:
            _make_folder((folder / path).parent)
            write_file(folder / path, new.text.encode(), replace=bool(old), flush=path in edited)
            saved.written.append(path)
    return saved


def _paths_to_keep(ours: dict[str, MarkedNote], edited: set[str]) -> dict[str, str]:
    """An edited note stays where it is, by its subject. Beside its original it is only a copy."""
    unedited = {note.owner.subject for path, note in ours.items() if path not in edited}
    longest_first = sorted(edited, key=lambda path: (len(path), path), reverse=True)
    kept = {ours[path].owner.subject: path for path in longest_first}
    return {subject: path for subject, path in kept.items() if subject not in unedited}


def _survey(folder: Path, edition: Edition) -> tuple[dict[str, MarkedNote], set[str]]:
    """Return the notes of this edition by their paths, and the names of all others."""
    ours, others = {}, set()
    for path in notes_under(folder):
        note = read_marks(note_text(read_start(folder / path, limits.FILE_BYTES)))
        if note and note.owner.edition == edition.key:
            ours[path] = note
            inside, _, name = path.rpartition("/")
            if inside and note.is_as_written(name) and not (folder / "Events").is_dir():
                raise MetanowError(
                    "exists",
                    f"This edition is in {folder / inside} already. Export to that folder.",
                )
        elif note and path.rpartition("/")[0] in FOLDERS:
            whose = "the GM’s" if note.owner.readers == "gm" else "a party’s"
            raise MetanowError(
                "exists",
                f"{folder} holds another edition, {whose} of this campaign or of another. "
                "Pick another folder, so that no secret gets among the wrong notes.",
            )
        else:
            others.add(note_name(path))
    return ours, others


def _names_round(folder: Path) -> set[str]:
    """Return the names of the rest of the vault that a folder is in, whose links must not stray."""
    whole = folder.resolve()
    vault = next((it for it in whole.parents if os.path.isdir(it / ".obsidian")), None)
    if not vault or os.path.isdir(whole / ".obsidian"):
        return set()
    inside = f"{whole.relative_to(vault).as_posix()}/"
    return {note_name(path) for path in notes_under(vault) if not path.startswith(inside)}


def _make_folder(folder: Path) -> None:
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise MetanowError("exists", f"{folder} is a file, and no folder. Pick another name.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as fault:
        raise cannot_write(folder, fault) from None
