"""Holding each visitor to a human pace, so that a flooding phone slows only itself."""

import asyncio
import time

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from metanow.base.errors import MetanowError
from metanow.server.access import is_distant, is_host

A_SECOND = 10
BURST = 60
_LONGEST_WAIT_SECONDS = 2
_VISITORS_REMEMBERED = 5000


class Pace:
    """Requests past the burst wait their turn, and are refused once the queue is long."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._paid_until: dict[int, float] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not scope["path"].startswith("/static/"):
            wait = self._wait(HTTPConnection(scope))
            # A refusal is held back too, or the flood would only come round faster.
            if wait > 0:
                await asyncio.sleep(wait)
            if wait > _LONGEST_WAIT_SECONDS:
                await _refuse(scope, receive, send)
                return
        await self._app(scope, receive, send)

    def _wait(self, connection: HTTPConnection) -> float:
        headers, now = connection.headers, time.monotonic()
        address = connection.client and connection.client.host
        keys = headers.get("cookie"), headers.get("authorization")
        # A stranger on the internet would make up a new cookie for each request.
        visitor = hash((address, None if is_distant(connection) else keys))
        paid_until = max(now, self._paid_until.pop(visitor, now))
        wait = paid_until - now - BURST / A_SECOND
        if wait > 0 and is_host(connection):
            return 0
        if len(self._paid_until) >= _VISITORS_REMEMBERED:
            del self._paid_until[next(iter(self._paid_until))]
        self._paid_until[visitor] = paid_until + (wait <= _LONGEST_WAIT_SECONDS) / A_SECOND
        return wait


async def _refuse(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": 1013})
        return
    refusal = MetanowError("too_fast", "That is too many requests at once. Wait a moment.")
    await JSONResponse(refusal.reply(), 429)(scope, receive, send)
