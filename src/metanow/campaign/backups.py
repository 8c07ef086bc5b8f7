"""Automatic backups and the bin, both kept in the data folder."""

import errno
import shutil
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.base.names import quote, suggest
from metanow.base.whole_files import appearing_at, cannot_write
from metanow.campaign.folder import DataFolder
from metanow.campaign.kept import (
    BEFORE_UPGRADE,
    BINNED,
    PACKED,
    RESCUED,
    ROLLING,
    Kept,
    kept_name,
    pack,
    unpacked,
)
from metanow.store.file import SUFFIX, CampaignFile
from metanow.store.side_files import ENDINGS, set_leftovers_aside, side_file

EVERY = timedelta(minutes=10)
RECENT_KEPT = 6
DAYS_KEPT = 10

_SECONDS_TO_FINISH = 24 * 3600
_OPEN_ELSEWHERE = (32, 33)  # What Windows says of a file that another program holds.


class Backups:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._place = folder.path / "backups"

    def kept(self, campaign: str = "*") -> list[Kept]:
        """Return the backups and what is in the bin, newest first."""
        found = filter(None, map(Kept.at, self._place.glob(f"{campaign}.*")))
        return sorted(found, key=lambda kept: kept.time, reverse=True)

    def find(self, name: str) -> Kept:
        known = {kept.name: kept for kept in self.kept()}
        if name not in known:
            raise MetanowError(
                "unknown_backup", f"There is no backup {quote(name)}. {suggest(name, known)}"
            )
        return known[name]

    def latest_of(self, path: Path, campaign_id: str | None) -> Kept | None:
        """Return a campaign's newest backup. If its id cannot be read, go by its file's name."""
        campaign = self._folder.name_of(path)
        for kept in self.kept("*" if campaign_id else campaign):
            if not kept.is_binned and kept.label and campaign_id in (None, kept.label.id):
                return kept
        return None

    def roll(self, file: CampaignFile, now: datetime | None = None, *, last: bool = False) -> bool:
        """Back a campaign up unless that was done lately, and say whether it was.

        The `last` of an evening is made however lately, if anything has been played since.
        """
        now, campaign = now or datetime.now(UTC), self._folder.name_of(file.path)
        with file.transaction():
            campaign_id, revision = file.id, file.revision
        mine = (it for it in self.kept(campaign) if self._is_of(it, campaign, campaign_id))
        if (newest := next(mine, None)) and newest.label:
            is_due = newest.label.revision != revision if last else abs(now - newest.time) >= EVERY
            if not is_due:
                return False
        # A damaged file is refused here, and so never pushes a good backup out.
        pack(file, self._free_path(campaign, now, ROLLING, PACKED))
        self._thin_out([it for it in self.kept() if self._is_of(it, campaign, campaign_id)])
        return True

    def before_upgrade(self, file: CampaignFile) -> None:
        """Keep a plain copy, which the older Metanow can open."""
        campaign, now = self._folder.name_of(file.path), datetime.now(UTC)
        with file.transaction():
            moment = file.id, file.revision
        earlier = (it.label for it in self.kept(campaign) if it.why == BEFORE_UPGRADE)
        if any(label and (label.id, label.revision) == moment for label in earlier):
            return
        try:
            file.copy_to(self._free_path(campaign, now, BEFORE_UPGRADE), new_id=False)
        except MetanowError as refusal:
            if refusal.code != "bad_path":
                raise
            # A program that uses the library may have no data folder that it can write to.
            beside = kept_name(file.path.stem, now, BEFORE_UPGRADE) + SUFFIX
            file.copy_to(file.path.with_name(beside), new_id=False)

    def rescue(self, file: CampaignFile) -> Kept:
        """Put into the bin all that an open file holds, although its name has gone."""
        path = self._free_path(self._folder.name_of(file.path), datetime.now(UTC), RESCUED)
        file.copy_to(path, new_id=False, even_if_damaged=True)
        return self.find(path.stem)

    def bin(self, path: Path) -> None:
        """Move a campaign, even a damaged one, out of the way. Close it first."""
        if side_file(path).exists():
            _settle(path)
        _move(path, self._free_path(self._folder.name_of(path), datetime.now(UTC), BINNED))

    def restore(self, kept: Kept) -> Path:
        """Bring a file back as a campaign of its own, replacing nothing, and return its path."""
        path = self._folder.unused_path(kept.campaign)
        if kept.is_binned:
            _move(kept.path, path)
        elif kept.path.suffix == PACKED:
            with unpacked(kept.path) as file:
                file.copy_to(path, new_id=True)
        else:
            with closing(CampaignFile.open(kept.path, at_rest=True)) as file:
                file.copy_to(path, new_id=True)
        return path

    def discard(self, kept: Kept) -> None:
        try:
            for ending in ("", *ENDINGS):
                Path(f"{kept.path}{ending}").unlink(missing_ok=True)
        except OSError as fault:
            raise _stuck(kept.path, fault) from fault

    def _is_of(self, kept: Kept, campaign: str, campaign_id: str) -> bool:
        """Backups follow a file that is renamed. A copy made by hand shares only its id."""
        if kept.why != ROLLING or not kept.label or kept.label.id != campaign_id:
            return False
        return kept.campaign == campaign or not self._folder.may_have(kept.campaign)

    def _thin_out(self, newest_first: list[Kept]) -> None:
        last_of_each_day = {kept.time.date(): kept for kept in reversed(newest_first)}
        staying = {*newest_first[:RECENT_KEPT], *list(last_of_each_day.values())[-DAYS_KEPT:]}
        for kept in set(newest_first) - staying:
            with suppress(MetanowError):
                self.discard(kept)
        for left in self._place.glob(".unfinished-*"):  # A crash leaves these.
            with suppress(OSError):
                if time.time() - left.stat().st_mtime > _SECONDS_TO_FINISH:
                    shutil.rmtree(left) if left.is_dir() else left.unlink()

    def _free_path(self, campaign: str, now: datetime, why: str, suffix: str = SUFFIX) -> Path:
        try:
            self._place.mkdir(parents=True, exist_ok=True)
        except OSError as fault:
            raise cannot_write(self._place, fault) from fault
        taken = {kept.name for kept in self.kept(campaign)}
        while (name := kept_name(campaign, now, why)) in taken:
            now += timedelta(seconds=1)
        return self._place / f"{name}{suffix}"


def _settle(path: Path) -> None:
    """Fold in a journal left by a crash. One that is still there after that is in use."""
    try:
        CampaignFile.open(path).close()
    except MetanowError:
        return
    if side_file(path).exists():
        raise _open_elsewhere(path)


def _move(source: Path, target: Path) -> None:
    journal = Path(f"{source}-wal")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        set_leftovers_aside(target)
        _move_one(source, target)
        if journal.exists():
            _move_one(journal, Path(f"{target}-wal"))
    except OSError as fault:
        raise _stuck(source, fault) from fault


def _move_one(source: Path, target: Path) -> None:
    """Leave the file in one place only, whatever fails."""
    try:
        source.rename(target)
    except OSError as fault:
        if fault.errno != errno.EXDEV:
            raise
        with appearing_at(target) as unfinished:
            shutil.copyfile(source, unfinished)
        try:
            source.unlink()
        except OSError:
            target.unlink()
            raise


def _stuck(path: Path, fault: OSError) -> MetanowError:
    if getattr(fault, "winerror", None) in _OPEN_ELSEWHERE:
        return _open_elsewhere(path)
    return MetanowError("bad_path", f"{path} cannot be moved: {fault.strerror}. Check its folder.")


def _open_elsewhere(path: Path) -> MetanowError:
    return MetanowError("busy", f"Another program has {path} open. Close that one first.")
