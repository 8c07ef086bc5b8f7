"""The routes of a campaign's pages: its screens, and the lines that they send."""

from functools import partial

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.concurrency import run_in_threadpool

from metanow.base.errors import MetanowError
from metanow.campaign.command import Reply, Rolling
from metanow.campaign.context import Snapshot
from metanow.campaign.evenings.ending import just_ended
from metanow.campaign.progress import watching_commands
from metanow.campaign.rehearsal import rehearse
from metanow.campaign.seat import HOST, TELEVISION, Seat
from metanow.dates import calendar_of
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.viewer import Viewer
from metanow.screens.screen import no_such_page
from metanow.server.access import CAMPAIGN, Seated
from metanow.server.bodies import Json
from metanow.server.progress import watched
from metanow.server.responses import renderer_of
from metanow.server.worker import worker_of
from metanow.views.report import step_title
from metanow.views.retracing import retraced

sending = APIRouter()
router = APIRouter()


def go_to_table(slug: str) -> Reply:
    """Return the reply that takes the home page to a campaign."""
    return {"ok": True, "go": f"table/{slug}/"}


@router.get(CAMPAIGN + "/")
def land(request: Request, viewer: Seated) -> RedirectResponse:
    with viewer.hosted.campaign.snapshot() as snapshot:
        tabs = renderer_of(request).tabs(viewer.seat, snapshot.about)
        new_evening = just_ended(snapshot)
    if not tabs:
        raise no_such_page()
    is_television = viewer.seat.character == TELEVISION
    return RedirectResponse("previously" if new_evening and not is_television else tabs[0].name)


@sending.post(CAMPAIGN + "/send")
async def send(viewer: Seated, line: Json) -> JSONResponse:
    hosted, seat = viewer.hosted, _sender(viewer)
    if isinstance(line, dict) and "do" in line:
        return JSONResponse(await worker_of(hosted).tap(lambda: _do(hosted, line, seat)))
    # An ask may be a long forecast, which play need not wait for.
    return await run_in_threadpool(lambda: JSONResponse(hosted.send(line, seat)))


@router.post(CAMPAIGN + "/next-die")
async def next_die(viewer: Seated, line: Json) -> JSONResponse:
    """Refuse with `needs_die` while a command's faces are too few. Nothing is played."""
    hosted = viewer.hosted
    command = await run_in_threadpool(hosted.campaign.read, line)
    if not isinstance(command, Rolling):
        raise MetanowError("bad_line", "Send this route a command that takes dice.")
    await run_in_threadpool(rehearse, hosted.campaign, command, _sender(viewer))
    return JSONResponse({"ok": True})


@router.get(CAMPAIGN + "/{name}")
async def screen(request: Request, viewer: Seated, name: str) -> HTMLResponse:
    render = partial(renderer_of(request).page, viewer, name, request.query_params)
    return HTMLResponse(await worker_of(viewer.hosted).in_turn(render))


def _sender(viewer: Viewer) -> Seat:
    return HOST if viewer.borrowed else viewer.seat


def _do(hosted: HostedCampaign, line: Reply, seat: Seat) -> Reply:
    """Carry out a command. The host is also told in words what it did."""
    with watched(str(line.get("request"))) as progress, watching_commands(progress):
        reply = hosted.send(line, seat)
    if "revision" in reply:
        with hosted.campaign.snapshot() as snapshot:
            reply["said"] = _said(snapshot, reply)
    return reply


def _said(snapshot: Snapshot, reply: Reply) -> str | None:
    calendar = calendar_of(snapshot.view)
    if retracing := retraced(snapshot.log, reply, calendar):
        return retracing
    last = next(snapshot.log.latest())
    return step_title(last, calendar) if last.step == reply["revision"] else None
