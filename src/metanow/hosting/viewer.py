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
