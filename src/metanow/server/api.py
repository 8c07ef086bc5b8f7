"""The protocol over HTTP, for programs."""

import asyncio
from functools import partial

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.base.names import matching, quote
from metanow.campaign.characters import seat_of
from metanow.campaign.checking import checked
from metanow.campaign.scenario import Scenario
from metanow.hosting.following import SECONDS_BETWEEN_LOOKS, has_news, read_feed
from metanow.server.access import Anyone, Bearer, Host
from metanow.server.bodies import Json
from metanow.server.home import listing
from metanow.server.openapi import NewSeat, description
from metanow.server.worker import worker_of

_LOOKS_AT_A_FEED = 6  # They end sooner than a stopping server gives up on its requests.

router = APIRouter(prefix="/api")


@router.get("/campaigns")
def campaigns(site: Host) -> JSONResponse:
    listed = [
        {"name": item.slug, "title": item.title, "game": item.game, "fault": item.fault}
        for item in listing(site.registry)
    ]
    return JSONResponse({"ok": True, "campaigns": listed})


@router.post("/campaigns")
def create(site: Host, scenario: Json) -> JSONResponse:
    title = checked(Scenario, scenario).title
    return JSONResponse({"ok": True, "name": site.registry.create(scenario, title)})


@router.post("/campaigns/{slug}/do")
async def do(viewer: Bearer, line: Json) -> JSONResponse:
    send = partial(viewer.hosted.send, _having("do", line), viewer.seat)
    return JSONResponse(await worker_of(viewer.hosted).write(send, run_in_threadpool))


@router.post("/campaigns/{slug}/ask")
def ask(viewer: Bearer, line: Json) -> JSONResponse:
    return JSONResponse(viewer.hosted.send(_having("ask", line), viewer.seat))


@router.post("/campaigns/{slug}/seats")
def new_seat(site: Host, slug: str, body: Json) -> JSONResponse:
    """Seat a program. It is listed on the Invite page, and revoked there, as a phone is."""
    wanted, hosted = checked(NewSeat, body), site.registry.hosted(slug)
    with hosted.campaign.snapshot() as snapshot:
        character = seat_of(snapshot.view, wanted.who).character
    if matching(wanted.name, hosted.seating.seats(), lambda it: it.name):
        raise MetanowError(
            "name_taken", f"A seat is called {quote(wanted.name)}. Revoke it, or pick another name."
        )
    token = hosted.seating.sit(wanted.name)
    holder = hosted.seating.holder_of(token)
    assert holder
    hosted.seating.assign(holder.seat.id, character)
    hosted.feed.publish()
    return JSONResponse({"ok": True, "token": token})


@router.get("/campaigns/{slug}/feed")
async def feed(viewer: Bearer, after: str | None = None) -> JSONResponse:
    """With a cursor and no news it waits a moment, as long whatever happens out of sight."""
    hosted, clock = viewer.hosted, asyncio.get_running_loop().time
    read = partial(read_feed, hosted.campaign, viewer.seat, after)
    began, last_read, reply = clock(), None, None
    for look in range(_LOOKS_AT_A_FEED):
        await asyncio.sleep(began + look * SECONDS_BETWEEN_LOOKS - clock())
        revision = await run_in_threadpool(lambda: hosted.feed.revision)
        if revision != last_read:
            reply, last_read = await run_in_threadpool(read), revision
            if has_news(reply) or not after:
                break
    assert reply
    return JSONResponse({"ok": True, **reply})


@router.get("/openapi.json")
def openapi(_: Anyone) -> JSONResponse:
    return JSONResponse(description())


def _having(key: str, line: object) -> object:
    if not (isinstance(line, dict) and key in line):
        raise MetanowError("bad_line", f'Send this route one object that has a "{key}".')
    return line
