"""What the buttons for inviting over the internet do. They are the host's alone."""

import asyncio
from typing import Literal

from fastapi import APIRouter, Request

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.hosting.internet import Admitted, read_own_address
from metanow.server.access import CAMPAIGN, Owning
from metanow.server.bodies import Json
from metanow.server.gateway import Gateway

router = APIRouter()


class WayIn(Fields):
    through: Literal["cloudflare", "own"]
    address: str = ""


class Admitting(Fields):
    admitted: Admitted


@router.post(CAMPAIGN + "/open-internet")
async def open_internet(request: Request, viewer: Owning, body: Json) -> Reply:
    opening, site = checked(WayIn, body), viewer.site
    if viewer.distant:
        raise MetanowError("forbidden", "That would cut this page off. Use Metanow’s own computer.")
    if opening.through == "cloudflare":
        await _gateway(request).open_tunnel(request.app)
    else:
        url = read_own_address(opening.address)
        await _gateway(request).open_at(request.app, url)
        site.reach.last_own_address.write(url)
    site.invitations.open(viewer.hosted)
    viewer.hosted.feed.publish()
    return {"ok": True}


@router.post(CAMPAIGN + "/leave-internet")
async def leave_internet(request: Request, _: Owning) -> Reply:
    # This request may have come by the very listener that is closed.
    await asyncio.shield(_gateway(request).close())
    return {"ok": True, "said": "Metanow has left the internet."}


@router.post(CAMPAIGN + "/admit")
async def admit(request: Request, _: Owning, body: Json) -> Reply:
    _gateway(request).admit(checked(Admitting, body).admitted)
    return {"ok": True}


def _gateway(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway
