"""Speaking to a webhook, and sorting what comes of it."""

import logging
from dataclasses import dataclass
from typing import Any, Literal

import httpx

from metanow import __version__
from metanow.hosting.discord.address import Address

_API = "https://discord.com/api/v10"
_NO_LINK_PREVIEWS = 1 << 2
_UNKNOWN_MESSAGE = 10008
_SECONDS_TO_ANSWER = 10
_LONGEST_WAIT = 3600
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError)

Result = Literal["done", "limited", "down", "unanswered", "refused", "gone"]


@dataclass(frozen=True)
class Delivery:
    """`wait` is how many seconds Discord asks for before the next request."""

    result: Result
    wait: float = 0
    message: str = ""


def transport() -> httpx.BaseTransport | None:
    """The usual one, with the system's proxy. Tests put the way to their mock here."""
    return None


def new_client() -> httpx.Client:
    logging.getLogger("httpx").setLevel(logging.WARNING)  # Below that it logs each address.
    agent = {"User-Agent": f"DiscordBot (Metanow, {__version__})"}
    return httpx.Client(transport=transport(), timeout=_SECONDS_TO_ANSWER, headers=agent)


class Webhook:
    def __init__(self, client: httpx.Client, address: Address) -> None:
        self._client = client
        self._url = f"{_API}/webhooks/{address.webhook}/{address.token}"
        self._thread = {"thread_id": address.thread} if address.thread else {}

    def post(self, content: str) -> Delivery:
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS}
        return self._ask("POST", "", params={"wait": "true", **self._thread}, json=body)

    def remove(self, message: str) -> Delivery:
        return self._ask("DELETE", f"/messages/{message}", params=self._thread)

    def probe(self) -> Delivery:
        """See whether Discord answers, at no risk of losing a post."""
        return self._ask("GET", "")

    def _ask(self, method: str, path: str, **request: Any) -> Delivery:
        try:
            response = self._client.request(method, self._url + path, **request)
        except httpx.HTTPError as fault:
            harmless = method != "POST" or isinstance(fault, _NEVER_SENT)
            return Delivery("down" if harmless else "unanswered")
        return _sorted(response, method)


def _sorted(response: httpx.Response, method: str) -> Delivery:
    status, headers, body = response.status_code, response.headers, _body(response)
    if status == 429:
        return Delivery("limited", _seconds(body.get("retry_after", headers.get("retry-after"))))
    spent = headers.get("x-ratelimit-remaining") == "0"
    wait = _seconds(headers.get("x-ratelimit-reset-after")) if spent else 0
    if response.is_success or body.get("code") == _UNKNOWN_MESSAGE:
        message = str(body.get("id", ""))
        return Delivery("done", wait, message if message.isdecimal() else "")
    # A refusal without one of Discord's codes comes from something on the way there.
    if response.is_client_error and "code" in body:
        return Delivery("gone" if status in (401, 404) else "refused", wait)
    # A gateway that gave up waiting may have passed the post on.
    return Delivery("unanswered" if method == "POST" and status in (504, 524) else "down", wait)


def _body(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(given: Any) -> float:
    try:
        return min(_LONGEST_WAIT, max(0, float(given)))
    except (TypeError, ValueError):
        return 1
