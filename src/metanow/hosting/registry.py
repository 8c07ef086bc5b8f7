"""The campaigns that a server offers, each under a short name for its address."""

import threading
from contextlib import suppress
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dice import Dice
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.keys import Keys
from metanow.store.file import SUFFIX


class CampaignRegistry:
    def __init__(self, folder: DataFolder, keys: Keys, roller: Dice | None = None) -> None:
        self.folder = folder
        self.backups = Backups(folder)
        self._keys = keys
        self._roller = roller
        self._hosted: dict[str, HostedCampaign] = {}
        self._gone: dict[str, MetanowError] = {}
        self._lock = threading.Lock()

    def paths(self) -> dict[str, Path]:
        """Return the campaigns of the data folder, and those once opened from elsewhere."""
        elsewhere = {name: path for name, path in self._keys.elsewhere().items() if path.exists()}
        return elsewhere | {
            self.folder.name_of(path): path for path in self.folder.campaign_paths()
        }

    def register(self, path: Path) -> str:
        """Offer the campaign at any path, and return its name."""
        path = path.absolute()
        if path.parent != self.folder.campaigns or path.suffix != SUFFIX:
            self._keys.remember(self.folder.name_of(path), path)
        return self.folder.name_of(path)

    def create(self, scenario: object, title: str) -> str:
        self.rescue_the_gone()  # The new file may take the name of one of those.
        with self._lock:
            path = self.folder.unused_path(title)
            create_campaign(path, scenario, self._roller)
        return self.folder.name_of(path)

    def already_open(self, name: str) -> HostedCampaign | None:
        hosted = self._hosted.get(name)
        return hosted if hosted and hosted.campaign.file.is_in_place() else None

    def hosted(self, name: str) -> HostedCampaign:
        if hosted := self.already_open(name):
            return hosted
        self._rescue_if_gone(name)
        self.rescue_the_gone()  # SQLite cannot open a file that we hold under its old name.
        with self._lock:
            if name not in self._hosted:
                self._hosted[name] = HostedCampaign(name, self.open(self.path_of(name)), self._keys)
                self._gone.pop(name, None)
            return self._hosted[name]

    def open(self, path: Path, *, upgrade: bool = True) -> OpenCampaign:
        return OpenCampaign(path, self._roller, self.folder, upgrade=upgrade)

    def rescue_the_gone(self) -> None:
        """Save and close each campaign whose file has been deleted or renamed under it."""
        for name in list(self._hosted):
            with suppress(MetanowError):  # On a full disk it stays open, to be tried again.
                self._rescue_if_gone(name)

    def _rescue_if_gone(self, name: str) -> None:
        if (hosted := self._hosted.get(name)) and not hosted.campaign.file.is_in_place():
            self._gone[name] = hosted.campaign.rescue()
            self.close_campaign(name)

    def opened(self) -> list[HostedCampaign]:
        return list(self._hosted.values())

    def close_campaign(self, name: str) -> None:
        """Close a campaign's file, if it is open."""
        with self._lock:
            hosted = self._hosted.pop(name, None)
        if hosted:
            hosted.campaign.close()
            hosted.feed.publish()

    def bin(self, name: str) -> None:
        path = self.path_of(name)
        self.close_campaign(name)
        with self._lock:
            self.backups.bin(path)

    def close(self) -> None:
        self.rescue_the_gone()
        for name in list(self._hosted):
            self.close_campaign(name)

    def path_of(self, name: str) -> Path:
        if (path := self.paths().get(name)) is None:
            if news := self._gone.get(name):
                raise MetanowError(news.code, news.message, **news.details)
            raise MetanowError(
                "no_such_campaign", "There is no such campaign. Pick one on the home page."
            )
        return path
