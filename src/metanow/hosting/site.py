"""Everything that one host holds: keys, campaigns, invitations and addresses."""

from metanow.campaign.folder import DataFolder
from metanow.dice import Dice
from metanow.hosting.gm_links import GmLinks
from metanow.hosting.invitations import Invitations
from metanow.hosting.keys import Keys
from metanow.hosting.reach import Reach
from metanow.hosting.registry import CampaignRegistry


class Site:
    def __init__(self, folder: DataFolder, port: int, roller: Dice | None = None) -> None:
        self.keys = Keys(folder)
        self.registry = CampaignRegistry(folder, self.keys, roller)
        self.invitations = Invitations(self.keys)
        self.gm_links = GmLinks(self.keys, self.invitations)
        self.reach = Reach(port, folder.path / "server.adapter")

    def close(self) -> None:
        self.registry.close()
        self.keys.close()

    def publish(self) -> None:
        for hosted in self.registry.opened():
            hosted.feed.publish()
