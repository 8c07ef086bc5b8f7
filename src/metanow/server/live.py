"""The socket that keeps a page current. It sends a region only when that region has changed."""

import asyncio
import contextlib
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.campaign.context import Snapshot
from metanow.hosting.site import Site
from metanow.hosting.viewer import Viewer
from metanow.screens.rendering import Shown
from metanow.server.access import CAMPAIGN, Anyone, viewer_at
from metanow.server.responses import renderer_of
from metanow.server.worker import worker_of

HEARTBEAT_SECONDS = 2
_OUTSIDE_CHANGES_SECONDS = 0.5
_SOCKETS_A_SEAT = 10

router = APIRouter()


@router.websocket(CAMPAIGN + "/live/{name}")
async def live(socket: WebSocket, door: str, slug: str, name: str, _: Anyone) -> None:
    """The seat is checked here, and again when seats change, so that a page can be told why not."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        try:
            await _watch(socket, door, slug, name)
        except MetanowError as refusal:
            await socket.send_json(refusal.reply())
            await socket.close()


async def _watch(socket: WebSocket, door: str, slug: str, name: str) -> None:
    viewer = await run_in_threadpool(viewer_at, socket, door, slug)
    hosted, renderer = viewer.hosted, renderer_of(socket)
    mine = sum(other.seat.id == viewer.seat.id for other in hosted.feed.followers)
    if door == "play" and mine >= _SOCKETS_A_SEAT:
        raise MetanowError("limit", "This seat has too many tabs open. Close some of them.")

    @lru_cache(1)
    def viewer_after(_changes: int) -> Viewer:
        return viewer_at(socket, door, slug)

    def render(snapshot: Snapshot) -> Shown:
        viewer = viewer_after(hosted.seating.changes)
        return renderer.regions(snapshot, viewer, name, socket.query_params)

    async def push() -> None:
        before = None
        while True:
            after = await subscription.next()
            if message := _difference(before, after):
                await socket.send_text(to_json(message).decode())
            before = after

    subscription = worker_of(hosted).subscribe(viewer.seat, render)
    tasks = [asyncio.create_task(job) for job in (push(), _beat(socket), _hear_out(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for fault in [task.exception() for task in done]:
            if fault:
                raise fault
    finally:
        hosted.feed.followers.discard(subscription.follower)
        for task in tasks:
            task.cancel()


def _difference(before: Shown | None, after: Shown) -> dict[str, Any] | None:
    if before and before.frame != after.frame:
        return {"reload": True}
    had = before.regions if before else {}
    changed = {name: region for name, region in after.regions.items() if had.get(name) != region}
    if before and not changed and before.seen == after.seen:
        return None
    return {"seen": after.seen, "regions": changed}


async def _beat(socket: WebSocket) -> None:
    """Beat at a steady pace whatever happens, so that the timing gives nothing away."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        await socket.send_json({})


async def _hear_out(socket: WebSocket) -> None:
    """Pages send nothing, so the first thing heard is the end."""
    await socket.receive()


async def follow_outside_changes(site: Site) -> None:
    """Show on open pages what the command line and other programs commit."""

    def look() -> None:
        for hosted in site.registry.opened():
            # A long command publishes when it ends, and the other tables need not wait for it.
            if hosted.feed.followers and not hosted.is_busy:
                with contextlib.suppress(MetanowError):
                    hosted.feed.publish_outside_changes()

    while True:
        await asyncio.sleep(_OUTSIDE_CHANGES_SECONDS)
        await run_in_threadpool(look)
