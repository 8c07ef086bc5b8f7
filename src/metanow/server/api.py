"""The protocol over HTTP, for programs."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.scenario import Scenario
from metanow.server.access import Anyone, Bearer, Host
from metanow.server.bodies import Json
from metanow.server.home import listing
from metanow.server.openapi import description
from metanow.server.worker import worker_of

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


@router.get("/openapi.json")
def openapi(_: Anyone) -> JSONResponse:
    return JSONResponse(description())


def _having(key: str, line: object) -> object:
    if not (isinstance(line, dict) and key in line):
        raise MetanowError("bad_line", f'Send this route one object that has a "{key}".')
    return line
