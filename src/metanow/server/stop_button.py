"""Stopping from the home page, which is the only way for an app that has no window."""

from fastapi import APIRouter, Request

from metanow.base.errors import MetanowError
from metanow.campaign.command import Reply
from metanow.server.access import Host

router = APIRouter()


@router.post("/stop")
async def stop(request: Request, _: Host) -> Reply:
    """The server finishes its replies, this one among them, and then stops as on Ctrl-C."""
    server = getattr(request.app.state, "server", None)
    if server is None:
        raise MetanowError("cannot_stop", "Another program runs this Metanow. Stop that instead.")
    server.should_exit = True
    return {"ok": True}
