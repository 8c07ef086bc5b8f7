"""Gathering a vault's notes from a folder or a zip. Nothing is ever unpacked onto the disk."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.textfiles import read_bytes
from metanow.exchange.sheet import MOST_ROWS

NOTE_BYTES = 1_000_000
"""How much of one note is read."""

_TEMPLATES = re.compile(r"(?:^z*|[\W\d_])template[rs]?[\W\d_]*$", re.I)
_OUTSIDE = re.compile(r"^/|^[a-z]:|(?:^|/)\.\.(?:/|$)", re.I)
_OTHER_DOCUMENTS = {"content.xml", "[Content_Types].xml", "xl/workbook.xml", "mimetype"}
# The reader puts no bound on what one block of bzip2 or LZMA unpacks to.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_NAME_IS_UTF8 = 0x800


class NoteFile(NamedTuple):
    path: str
    """With forward slashes. Among `VaultFiles` it begins with their name, if they have one."""
    content: bytes


@dataclass
class VaultFiles:
    name: str = ""
    """The folder's, which may say what its notes are."""
    notes: list[NoteFile] = field(default_factory=list)
    outside: int = 0
    """How many of a zip's notes had a path that led out of it."""
    _bytes: int = 0

    def make_room(self, size: int) -> None:
        self._bytes += size
        if self._bytes > limits.UNPACKED_BYTES or len(self.notes) >= MOST_ROWS:
            raise MetanowError(
                "limit",
                f"A vault may have {MOST_ROWS:,} notes, of {limits.UNPACKED_BYTES // 10**6} MB in "
                "all once unpacked, and this has more. Import one of its folders.",
            )

    def add(self, path: str, content: bytes) -> None:
        whole = "/".join(filter(None, (self.name, path))).encode(errors="replace").decode()
        self.notes.append(NoteFile(unicodedata.normalize("NFC", whole), content[:NOTE_BYTES]))


def is_note(path: str) -> bool:
    """Pass by attachments, drawings, templates, the trash and Obsidian's own settings."""
    *folders, name = path.lower().split("/")
    if not name.endswith(".md") or name.endswith(".excalidraw.md") or name.startswith("."):
        return False
    return not any(map(_is_set_aside, folders))


def _is_set_aside(folder: str) -> bool:
    return folder.startswith(".") or folder == "__macosx" or bool(_TEMPLATES.search(folder))


def read_file_or_folder(path: Path) -> bytes | VaultFiles:
    return _read_folder(path) if os.path.isdir(path) else read_bytes(path)


def _read_folder(folder: Path) -> VaultFiles:
    files = VaultFiles(folder.resolve().name)
    for path in notes_under(folder):
        content = read_start(folder / path)
        files.make_room(len(content))
        files.add(path, content)
    return _unless_empty(files, "folder")


def notes_under(folder: Path) -> Iterator[str]:
    """Yield the path of each note, from the folder. A link to another folder is not followed."""

    def refuse(fault: OSError) -> None:
        raise _unreadable(fault)

    for inside, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = (it for it in folders if not _is_set_aside(it.lower()))
        start = Path(inside).relative_to(folder)
        for name in filter(is_note, names):
            if os.path.isfile(os.path.join(inside, name)):
                yield (start / name).as_posix()


def read_start(note: Path, most: int = NOTE_BYTES) -> bytes:
    try:
        with note.open("rb") as file:
            return file.read(most)
    except OSError as fault:
        raise _unreadable(fault) from None


def _unreadable(fault: OSError) -> MetanowError:
    return MetanowError(
        "bad_path",
        f"{fault.filename} cannot be read: {fault.strerror}. Move it, or pick another folder.",
    )


def from_browser(name: str, notes: Sequence[NoteFile]) -> VaultFiles:
    files = VaultFiles(name)
    for path, content in notes:
        if is_note(path):
            files.make_room(len(content))
            files.add(path, content)
    return _unless_empty(files, "folder")


def read_zip(content: bytes) -> VaultFiles | None:
    """Return None for a spreadsheet, which is a zip too."""
    files = VaultFiles()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if not _OTHER_DOCUMENTS.isdisjoint(archive.namelist()):
                return None
            for member in archive.infolist():
                path = _path_of(member)
                if _OUTSIDE.search(path):
                    files.outside += path.lower().endswith(".md")
                elif is_note(path):
                    files.make_room(member.file_size)
                    files.add(path, _unpacked(archive, member))
    except _BROKEN:
        raise _cannot_open() from None
    return _unless_empty(files, "zip")


def _path_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _NAME_IS_UTF8:
        # A Mac writes names as UTF-8, and does not say so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.compress_type not in _BOUNDED:
        raise _cannot_open()
    with archive.open(member) as note:
        return note.read(NOTE_BYTES)


def _cannot_open() -> MetanowError:
    return MetanowError(
        "bad_file",
        "That is not a spreadsheet or a zip that Metanow can open: it may be damaged, locked or "
        "packed in an unusual way. Save a spreadsheet again as xlsx, ods or CSV. For a vault, "
        "import the folder itself.",
    )


def _unless_empty(files: VaultFiles, holder: str) -> VaultFiles:
    if files.notes:
        return files
    if files.outside:
        raise MetanowError(
            "bad_file", "The paths of that zip’s notes lead out of it. Zip the vault afresh."
        )
    raise MetanowError(
        "bad_file",
        f"That {holder} holds no notes, whose names end in .md. Pick an Obsidian vault or, for a "
        "spreadsheet or a list, the file itself.",
    )
