"""The checks that every request passes, and the headers that every response carries."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from metanow.base.errors import MetanowError
from metanow.hosting.reach import public_url

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guard:
    """Refuses other sites' pages, and names that another site could point at this computer."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._names = {"localhost", socket.gethostname().lower(), _host_name(public_url() or "")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                lasting = scope["path"].startswith("/static/")
                headers.setdefault("Cache-Control", "no-cache" if lasting else "no-store")
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await JSONResponse(refusal.reply(), 403)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> MetanowError | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(_host_name(f"//{host}")):
            return MetanowError(
                "bad_host",
                "Metanow does not answer to that name. Use the link that it printed, "
                "or set METANOW_PUBLIC_URL if it is behind a proxy.",
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return MetanowError("bad_origin", "Another site may not act here. Use Metanow’s pages.")
        return None

    def _is_ours(self, name: str | None) -> bool:
        if name is None:
            return False
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return name in self._names or name.endswith(".local")
        return True


def _host_name(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
