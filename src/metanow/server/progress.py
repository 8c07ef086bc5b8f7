"""How far a long request has come, for the page that waits for it to ask."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter

from metanow.campaign.command import Reply
from metanow.campaign.progress import Progress
from metanow.server.access import CAMPAIGN, Hosting

router = APIRouter()

# Each is under the id that its page made up for it.
_UNDER_WAY: dict[str, Reply] = {}


@contextmanager
def watched(watch: str) -> Iterator[Progress]:
    def note(stage: str, done: int, total: int) -> None:
        _UNDER_WAY[watch] = {"stage": stage, "done": done, "total": total}

    try:
        yield note
    finally:
        _UNDER_WAY.pop(watch, None)


@router.get(CAMPAIGN + "/progress")
def progress(_: Hosting, watch: str = "") -> Reply:
    return {"ok": True, **_UNDER_WAY.get(watch, {})}
