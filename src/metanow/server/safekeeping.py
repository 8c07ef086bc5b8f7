"""Backups and the bin, on the home page and in the background."""

import asyncio
import contextlib

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Reply
from metanow.hosting.site import Site
from metanow.server.access import Host
from metanow.server.bodies import Json, PickedName
from metanow.server.pages import go_to_table

_SECONDS_BETWEEN_LOOKS = 20

router = APIRouter()


@router.post("/bin")
def to_bin(site: Host, body: Json) -> Reply:
    site.registry.bin(checked(PickedName, body).name)
    return {"ok": True, "go": "./"}


@router.post("/bring-back")
def bring_back(site: Host, body: Json) -> Reply:
    backups = site.registry.backups
    path = backups.restore(backups.find(checked(PickedName, body).name))
    return go_to_table(site.registry.register(path))


@router.post("/discard")
def discard(site: Host, body: Json) -> Reply:
    backups = site.registry.backups
    backups.discard(backups.find(checked(PickedName, body).name))
    return {"ok": True, "go": "./"}


def back_up(site: Site) -> None:
    """Back up each open campaign that has changed. One that fails is tried again next time."""
    for hosted in site.registry.opened():
        # However the server then ends, whoever copies the one file has all but the last moments.
        with contextlib.suppress(MetanowError):
            hosted.campaign.file.checkpoint()
        with contextlib.suppress(MetanowError, OSError):
            revision = hosted.feed.revision
            if revision != hosted.backed_up and site.registry.backups.roll(hosted.campaign.file):
                hosted.backed_up = revision


async def keep_backing_up(site: Site) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        await run_in_threadpool(back_up, site)
