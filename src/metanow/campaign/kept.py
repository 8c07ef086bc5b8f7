"""A file among the backups or in the bin: its name, its label, and packing it small."""

import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from metanow.base.errors import MetanowError
from metanow.base.whole_files import appearing_at, cannot_write
from metanow.campaign.about import ABOUT, WITH_TIMESCAPE
from metanow.store.faults import damaged, not_a_campaign
from metanow.store.file import SUFFIX, CampaignFile

ROLLING, BEFORE_UPGRADE, BINNED, RESCUED = "backup", "before-upgrade", "binned", "rescued"
PACKED = ".zip"
ZIP_START = b"PK\x03\x04"

_STAMP = "%Y-%m-%dT%H%M%S"
_UNREADABLE_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class KeptLabel:
    """Which campaign a file holds, and how far that had come."""

    id: str
    title: str
    meta_day: int | None
    revision: int

    @property
    def words(self) -> str:
        day = "" if self.meta_day is None else f", meta day {self.meta_day}"
        return f"“{self.title}”{day}"


def label_of(file: CampaignFile) -> KeptLabel:
    with file.transaction():
        about = file.records.one(ABOUT)
        day = next(file.log.latest()).day if about.game in WITH_TIMESCAPE else None
        return KeptLabel(file.id, about.title, day, file.revision)


@dataclass(frozen=True)
class Kept:
    """A file named `<campaign>.<time>.<why>`, where `campaign` is the name that it was under."""

    path: Path
    campaign: str
    time: datetime
    why: str

    @staticmethod
    def at(path: Path) -> "Kept | None":
        try:
            campaign, stamp, why = path.stem.split(".")
            time = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
        except ValueError:
            return None
        return Kept(path, campaign, time, why) if path.suffix in (SUFFIX, PACKED) else None

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def is_binned(self) -> bool:
        return self.why in (BINNED, RESCUED)

    @property
    def local_time(self) -> str:
        return f"{self.time.astimezone():%Y-%m-%d %H:%M}"

    @cached_property
    def label(self) -> KeptLabel | None:
        """A damaged file may have none."""
        try:
            if self.path.suffix == PACKED:
                with zipfile.ZipFile(self.path) as archive:
                    return _LABELS.validate_json(archive.comment)
            with closing(CampaignFile.open(self.path, at_rest=True)) as file:
                return label_of(file)
        except (MetanowError, OSError, StopIteration, *_UNREADABLE_ZIP):
            return None

    @property
    def title(self) -> str:
        return self.label.title if self.label else f"{self.campaign}{SUFFIX}"


_LABELS = TypeAdapter(KeptLabel)


def kept_name(campaign: str, time: datetime, why: str) -> str:
    return f"{campaign}.{time.strftime(_STAMP)}.{why}"


def pack(file: CampaignFile, path: Path) -> None:
    """Write a checked copy as a zip, which any computer can unpack. Its comment is the label."""
    with (
        appearing_at(path) as unfinished,
        TemporaryDirectory("", ".unfinished-", path.parent) as it,
    ):
        copy = Path(it) / f"{path.stem}{SUFFIX}"
        file.copy_to(copy, new_id=False)
        with closing(CampaignFile.open(copy, at_rest=True)) as copied:
            label = label_of(copied)
        with zipfile.ZipFile(
            unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
        ) as archive:
            archive.write(copy, copy.name)
            archive.comment = _LABELS.dump_json(label)


@contextmanager
def unpacked(path: Path) -> Iterator[CampaignFile]:
    """Open the campaign in a zip that `pack` wrote."""
    with TemporaryDirectory() as folder:
        copy = Path(folder) / f"unpacked{SUFFIX}"
        try:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
                if len(names) != 1 or not names[0].endswith(SUFFIX):
                    raise not_a_campaign(path)
                with archive.open(names[0]) as packed, copy.open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
        except _UNREADABLE_ZIP as fault:
            raise damaged(path) from fault
        except OSError as fault:
            raise cannot_write(copy, fault) from fault
        try:
            with closing(CampaignFile.open(copy, at_rest=True)) as file:
                yield file
        except MetanowError as refusal:
            message = refusal.message.replace(str(copy), str(path))
            raise MetanowError(refusal.code, message, **refusal.details) from None
