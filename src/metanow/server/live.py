"""Keeping a page current: by a socket that sends each region as it changes, or else by polling."""

import asyncio
import contextlib
import hashlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from metanow.base.errors import MetanowError
from metanow.campaign.context import Snapshot
from metanow.campaign.seat import HOST
from metanow.hosting.site import Site
from metanow.hosting.viewer import Viewer
from metanow.screens.rendering import Shown
from metanow.server.access import CAMPAIGN, Anyone, Seated, as_told_to, viewer_at
from metanow.server.responses import renderer_of
from metanow.server.worker import Subscription, worker_of

HEARTBEAT_SECONDS = 2
_OUTSIDE_CHANGES_SECONDS = 0.5
_POLL_SECONDS = 1.5  # Less than a stopping server waits for its requests.
_TABS_A_SEAT = 10

router = APIRouter()


@router.websocket(CAMPAIGN + "/live/{name}")
async def live(socket: WebSocket, door: str, slug: str, name: str, _: Anyone) -> None:
    """The seat is checked once the socket is open, so that a page can be told why not."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        try:
            viewer = await run_in_threadpool(viewer_at, socket, door, slug)
            with _following(socket, viewer, name) as subscription:
                await _watch(socket, subscription)
        except MetanowError as refusal:
            await socket.send_json(as_told_to(socket, refusal).reply())
            await socket.close()


@contextlib.contextmanager
def _following(
    connection: HTTPConnection, viewer: Viewer, name: str
) -> Iterator[Subscription[Shown]]:
    """Follow a screen. A seat is checked again whenever seats change.

    A GM's link, or the host's way in from afar, can end at any time, and is checked at every push.
    """
    door, slug = connection.path_params["door"], connection.path_params["slug"]
    hosted, renderer = viewer.hosted, renderer_of(connection)
    mine = sum(other.seat.id == viewer.seat.id for other in hosted.feed.followers)
    if door == "play" and mine >= _TABS_A_SEAT:
        raise MetanowError("limit", "This seat has too many tabs open. Close some of them.")

    @lru_cache(1)
    def viewer_after(_changes: int) -> Viewer:
        return viewer_at(connection, door, slug)

    def render(snapshot: Snapshot) -> Shown:
        if door != "play" and (viewer.guest or viewer.distant):
            viewer_after.cache_clear()
        now = viewer_after(hosted.seating.changes)
        return renderer.regions(snapshot, now, name, connection.query_params)

    subscription = worker_of(hosted).subscribe(viewer.seat, render)
    hosted.presence.pages[subscription] = HOST.id if viewer.borrowed else viewer.seat.id
    try:
        yield subscription
    finally:
        del hosted.presence.pages[subscription]
        hosted.feed.followers.discard(subscription.follower)


async def _watch(socket: WebSocket, subscription: Subscription[Shown]) -> None:
    async def push() -> None:
        before = None
        while True:
            after = await subscription.next()
            if message := _difference(before, after):
                await socket.send_text(to_json(message).decode())
            before = after

    tasks = [asyncio.create_task(job) for job in (push(), _beat(socket), _hear_out(socket))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for fault in [task.exception() for task in done]:
            if fault:
                raise fault
    finally:
        for task in tasks:
            task.cancel()


@router.get(CAMPAIGN + "/poll/{name}")
async def poll(request: Request, viewer: Seated, name: str) -> JSONResponse:
    """Answer a page that has no socket once its screen is not as it has `shown`, or after a wait.

    The wait is the same whatever happens out of the seat's sight, so it gives nothing away.
    """
    had = request.headers.get("metanow-shown", "")
    deadline = asyncio.get_running_loop().time() + _POLL_SECONDS
    with _following(request, viewer, name) as subscription:
        shown = await subscription.next()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while _mark(shown) == had:
                    shown = await subscription.next()
    mark = _mark(shown)
    if mark == had:
        return JSONResponse({"shown": mark})
    if had and not had.startswith(_digest(shown.frame)):
        return JSONResponse({"shown": mark, "reload": True})
    return JSONResponse({"shown": mark, "seen": shown.seen, "regions": dict(shown.regions)})


def _mark(shown: Shown) -> str:
    """Sum up a screen in a few letters, beginning with its frame."""
    regions = sorted((name, region.digest) for name, region in shown.regions.items())
    return _digest(shown.frame) + _digest((shown.seen, regions))


def _digest(value: object) -> str:
    return hashlib.blake2b(repr(value).encode(), digest_size=8).hexdigest()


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
    """Show on open pages what the command line and other programs commit, and who is there."""

    def look() -> None:
        for hosted in site.registry.opened():
            if site.reach.is_public and hosted.presence.take_stock():
                hosted.feed.publish()
            # A long command publishes when it ends, and the other tables need not wait for it.
            if hosted.feed.followers and not hosted.is_busy:
                with contextlib.suppress(MetanowError):
                    hosted.feed.publish_outside_changes()

    while True:
        await asyncio.sleep(_OUTSIDE_CHANGES_SECONDS)
        await run_in_threadpool(look)
