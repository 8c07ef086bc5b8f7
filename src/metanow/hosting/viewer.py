"""Somebody who is looking at a campaign."""

from dataclasses import dataclass

from metanow.campaign.seat import Seat
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.site import Site


@dataclass(frozen=True)
class Viewer:
    site: Site
    hosted: HostedCampaign
    seat: Seat
    borrowed: bool = False
    """Whether this is the host looking through a seat's eyes."""
    guest: bool = False
    """Whether this is a GM with a GM's link, who has this campaign and nothing of the server."""
    distant: bool = False
    """Whether they came by the tunnel, or by the address that the host pasted."""

    @property
    def invitation_code(self) -> str | None:
        """The open invitation's code, of the kind that is good where this viewer is."""
        invitations = self.site.invitations
        return (invitations.long_code if self.distant else invitations.code)(self.hosted)
