"""Backups and the bin, on the home page and in the background."""

import asyncio
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Reply
from metanow.campaign.mishaps import UNREADABLE
from metanow.exchange.whole import check_whole, found_sound, restore
from metanow.hosting.site import Site
from metanow.server.access import Host
from metanow.server.bodies import Json, PickedName
from metanow.server.pages import go_to_table

_SECONDS_BETWEEN_BACKUP_LOOKS = 20
_SECONDS_BETWEEN_FILE_LOOKS = 0.5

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


@router.post("/check")
def check(site: Host, body: Json) -> Reply:
    """If there is damage, the home page is loaded again, and says what can be done."""
    hosted = site.registry.hosted(checked(PickedName, body).name)
    try:
        return {"ok": True, "said": found_sound(check_whole(hosted.campaign))}
    except MetanowError as refusal:
        if refusal.code not in UNREADABLE:
            raise
        hosted.fault = refusal
        hosted.feed.publish()
        return {"ok": True, "go": "./"}


@router.post("/salvage")
def salvage(site: Host, body: Json) -> Reply:
    source = site.registry.path_of(checked(PickedName, body).name)
    path = site.registry.folder.unused_path(f"{source.stem} salvaged")
    try:
        restore(source, path, salvage=True)
    except MetanowError as refusal:
        if refusal.code not in (*UNREADABLE, "bad_backup"):
            raise
        raise MetanowError(
            refusal.code, "Too much of it is damaged to be salvaged. Open a copy, if you have one."
        ) from refusal
    return go_to_table(site.registry.register(path))


def back_up(site: Site, *, last: bool = False) -> None:
    for hosted in site.registry.opened():
        hosted.back_up(site.registry.backups, last=last)


async def keep_backing_up(site: Site) -> None:
    await asyncio.gather(
        _every(_SECONDS_BETWEEN_BACKUP_LOOKS, partial(back_up, site)),
        _every(_SECONDS_BETWEEN_FILE_LOOKS, site.registry.rescue_the_gone),
    )


async def _every(seconds: float, chore: Callable[[], None]) -> None:
    while True:
        await asyncio.sleep(seconds)
        await run_in_threadpool(chore)
