"""GMs' links. Each hands over one campaign, and a campaign has at most one."""

from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.invitations import Invitations
from metanow.hosting.keys import Keys, hashed, new_token


class GmLinks:
    def __init__(self, keys: Keys, invitations: Invitations) -> None:
        self._keys = keys
        self._invitations = invitations
        self._made: dict[str, str] = {}

    def make(self, hosted: HostedCampaign) -> str:
        """Return the token of a new link. The campaign's earlier link stops working."""
        token = self._made[hosted.id] = new_token()
        self._keys.run("REPLACE INTO gms VALUES (?, ?, ?)", hosted.id, hosted.slug, hashed(token))
        return token

    def take_back(self, hosted: HostedCampaign) -> str:
        """End the link, and the invitation that its holder has seen. Return what to say of it."""
        if not self.is_out(hosted):
            return "This campaign has no GM’s link."
        self._keys.run("DELETE FROM gms WHERE campaign = ?", hosted.id)
        renewed = self._invitations.renew(hosted)
        return "The GM’s link is taken back. Players keep their seats" + (
            ", and the invitation has a new link." if renewed else "."
        )

    def is_out(self, hosted: HostedCampaign) -> bool:
        return bool(self._keys.run("SELECT 1 FROM gms WHERE campaign = ?", hosted.id))

    def token_to_show(self, hosted: HostedCampaign) -> str | None:
        """Only its hash is stored, so a token is known just to the process that made it."""
        token = self._made.get(hosted.id)
        return token if self.look_up(token) else None

    def look_up(self, token: str | None) -> tuple[str, str] | None:
        """Return the id and the slug of the campaign that a token hands over."""
        sql = "SELECT campaign, slug FROM gms WHERE hash = ?"
        return next(iter(self._keys.run(sql, hashed(token))), None) if token else None
