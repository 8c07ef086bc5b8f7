"""The host's side of joining: what the Invite page's buttons do."""

from typing import Literal

from fastapi import APIRouter, Request

from metanow.base.errors import MetanowError
from metanow.campaign.characters import characters
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.campaign.dream.command import dreamer_in
from metanow.campaign.fields import Name
from metanow.campaign.seat import HOST, Seat
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.reach import public_url
from metanow.hosting.viewer import Viewer
from metanow.screens.seats import playable
from metanow.server.access import CAMPAIGN, Hosting, Owning
from metanow.server.bodies import Json

router = APIRouter()


@router.post(CAMPAIGN + "/invite")
async def invite(request: Request, viewer: Hosting, local: bool = False) -> Reply:
    """Open the invitation, and listen on the local network if asked, or if nothing else leads in.

    Where the server listens is not for a GM with a GM's link to change.
    """
    site = viewer.site
    listening = site.reach.addresses
    if not viewer.guest and (local or not site.reach.is_public):
        await request.app.state.network.share(request.app)
    site.invitations.open(viewer.hosted)
    (viewer.hosted.feed if site.reach.addresses == listening else site).publish()
    return {"ok": True, "code": viewer.invitation_code}


@router.post(CAMPAIGN + "/close-invitation")
def close_invitation(viewer: Hosting) -> Reply:
    viewer.site.invitations.close(viewer.hosted)
    viewer.hosted.feed.publish()
    return {"ok": True, "said": "The invitation is closed. Those with seats play on."}


@router.post(CAMPAIGN + "/leave-network")
async def leave_network(request: Request, viewer: Owning) -> Reply:
    await request.app.state.network.stop()
    viewer.site.publish()
    if url := viewer.site.reach.internet.url or public_url():
        return {"ok": True, "said": f"Metanow has left the local network, but is still at {url}."}
    return {"ok": True, "said": "Only this computer can reach Metanow now."}


class AddressChoice(Fields):
    address: Name


@router.post(CAMPAIGN + "/choose-address")
def choose_address(viewer: Owning, body: Json) -> Reply:
    try:
        viewer.site.reach.choose(checked(AddressChoice, body).address)
    finally:
        viewer.site.publish()  # The choice holds for now even if it could not be written down.
    return {"ok": True}


class SeatChange(Fields):
    seat: Name
    action: Literal["confirm", "revoke", "assign"]
    character: Name | None = None


@router.post(CAMPAIGN + "/seat")
def change_seat(viewer: Hosting, body: Json) -> Reply:
    change, seating = checked(SeatChange, body), viewer.hosted.seating
    said = None
    match change.action:
        case "confirm":
            viewer.hosted.confirm_claim(change.seat)
        case "revoke":
            said = _revoke(viewer, change.seat)
        case "assign":
            _check_playable(viewer, change.character)
            seating.assign(change.seat, change.character)
    viewer.hosted.feed.publish()
    return {"ok": True, "said": said}


def _revoke(viewer: Viewer, seat_id: str) -> str | None:
    hosted = viewer.hosted
    leaving = next((seat for seat in hosted.seating.seats() if seat.id == seat_id), None)
    hosted.seating.revoke(seat_id)
    if leaving is None:
        return None
    # Whoever had the seat has the link too, and may have used it for a claim.
    hosted.seating.drop_claims()
    renewed = viewer.site.invitations.renew(hosted)
    hosted.feed.publish()  # The phone is shut out even if the campaign cannot be written to.
    new_link = "The invitation has a new link, so the old one lets nobody in." if renewed else None
    return " ".join(filter(None, (_sit_out(hosted, leaving), new_link))) or None


def _sit_out(hosted: HostedCampaign, leaving: Seat) -> str | None:
    """A dreamer whom nobody plays any more sits out, or every vote would wait for them."""
    if leaving.character in [seat.character for seat in hosted.seating.seats()]:
        return None
    with hosted.campaign.snapshot() as snapshot:
        dreamer = dreamer_in(leaving, snapshot.view)
    if dreamer is None or dreamer.sitting_out:
        return None
    hosted.send({"do": "sit_out", "who": dreamer.name}, HOST)
    return f"{dreamer.name} is sitting out, so no vote waits for them."


def _check_playable(viewer: Viewer, character: str | None) -> None:
    with viewer.hosted.campaign.snapshot() as snapshot:
        offered = playable(snapshot.about.gm, characters(snapshot.view))
    if character is not None and character not in offered:
        raise MetanowError("unknown_character", "That character is gone. Pick another.")
