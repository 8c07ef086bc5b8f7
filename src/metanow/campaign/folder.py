"""The data folder, where campaigns live unless a path says otherwise."""

import os
import re
import unicodedata
import zlib
from itertools import count
from pathlib import Path

from metanow.store.file import SUFFIX

_LONGEST_STEM = 60
_MARKED = re.compile(r"-[0-9a-f]{8}$")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(title: str) -> str:
    """Return a name made from the title that is safe in any file system, address or header."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain.lower().replace("'", ""))
    stem = "-".join(words)[:_LONGEST_STEM].strip("-") or "campaign"
    return f"{stem}-campaign" if _WINDOWS_DEVICE.fullmatch(stem) else stem


class DataFolder:
    """Campaigns are in `campaigns/`. Beside that is what belongs to the host and to no campaign."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or _usual_place()).expanduser().absolute()
        self.campaigns = self.path / "campaigns"

    def campaign_paths(self) -> list[Path]:
        return sorted(self.campaigns.glob(f"*{SUFFIX}"))

    def name_of(self, path: Path) -> str:
        """Return a campaign's short name: its file's, with a mark if it is unusual or elsewhere."""
        path, plain = path.absolute(), slug(path.stem)
        if path == self.campaigns / f"{plain}{SUFFIX}":
            return plain
        return f"{plain}-{zlib.crc32(bytes(path)):08x}"

    def may_have(self, name: str) -> bool:
        """Say whether a campaign of that short name may exist. One with a mark is anywhere."""
        return bool(_MARKED.search(name)) or (self.campaigns / f"{name}{SUFFIX}").exists()

    def unused_path(self, title: str) -> Path:
        stems = (slug(title) if n == 1 else f"{slug(title)}-{n}" for n in count(1))
        paths = (self.campaigns / f"{stem}{SUFFIX}" for stem in stems)
        return next(path for path in paths if not path.exists())


def _usual_place() -> Path:
    if chosen := os.environ.get("METANOW_DATA"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("metanow", appauthor=False)
