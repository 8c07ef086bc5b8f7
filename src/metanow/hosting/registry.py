"""The campaigns that a server offers, each under a short name for its address."""

import threading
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
        with self._lock:
            path = self.folder.unused_path(title)
            create_campaign(path, scenario, self._roller)
        return self.folder.name_of(path)

    def already_open(self, name: str) -> HostedCampaign | None:
        return self._hosted.get(name)

    def hosted(self, name: str) -> HostedCampaign:
        if hosted := self.already_open(name):
            return hosted
        with self._lock:
            if name not in self._hosted:
                self._hosted[name] = HostedCampaign(name, self.open(self._path(name)), self._keys)
            return self._hosted[name]

    def open(self, path: Path) -> OpenCampaign:
        return OpenCampaign(path, self._roller, self.folder)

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
        path = self._path(name)
        self.close_campaign(name)
        with self._lock:
            self.backups.bin(path)

    def close(self) -> None:
        for name in list(self._hosted):
            self.close_campaign(name)

    def _path(self, name: str) -> Path:
        if (path := self.paths().get(name)) is None:
            raise MetanowError(
                "no_such_campaign", "There is no such campaign. Pick one on the home page."
            )
        return path
