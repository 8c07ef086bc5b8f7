"""The checks that every request passes, and the headers that every response carries."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from metanow.base.errors import MetanowError
from metanow.hosting.reach import public_url
from metanow.server.access import admits_host, is_distant, site_of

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
        if is_distant(connection := HTTPConnection(scope)):
            return _refusal_from_afar(connection)
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(_host_name(f"//{host}")):
            return MetanowError(
                "bad_host",
                "Metanow does not answer to that name. Use the link that it printed, "
                "or set METANOW_PUBLIC_URL if it is behind a proxy.",
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return _bad_origin()
        return None

    def _is_ours(self, name: str | None) -> bool:
        if name is None:
            return False
        try:
            ipaddress.ip_address(name)
        except ValueError:
            return name in self._names or name.endswith(".local")
        return True


def _refusal_from_afar(connection: HTTPConnection) -> MetanowError | None:
    """Only the present address is answered, so a tunnel left from an earlier day leads nowhere."""
    url, headers = site_of(connection).reach.internet.url, connection.headers
    if url is None or _host_name(f"//{headers.get('host', '')}") != _host_name(url):
        return MetanowError(
            "bad_host",
            "Metanow does not answer to that name. Ask the host for today’s link. "
            "A proxy must pass the Host header on.",
        )
    ours = f"https://{urlsplit(url).netloc}"
    if headers.get("origin", ours).lower() != ours:
        return _bad_origin()
    if connection.scope["path"].startswith("/api/") and not admits_host(connection):
        return MetanowError(
            "forbidden", "The API is closed to the internet. The host opens it on the Invite page."
        )
    return None


def _bad_origin() -> MetanowError:
    return MetanowError("bad_origin", "Another site may not act here. Use Metanow’s pages.")


def _host_name(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None
