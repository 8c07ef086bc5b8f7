"""Who is asking. Every route declares its role by depending on one of `ROLES`.

A campaign's pages are at `/{door}/{slug}/…`, and the door says whose they are: `table` is the
host's and `play` is a seat's. Through `eyes-<seat>` the host looks as that seat, and through
`as-<character>` as anybody who plays that character. Links between pages are relative, so they
keep the door, and work behind any path prefix.
"""

import hashlib
from typing import Annotated

from fastapi import Depends
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

from metanow.base.errors import MetanowError
from metanow.campaign.seat import HOST, Seat
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.seating import Holder
from metanow.hosting.site import Site
from metanow.hosting.viewer import Viewer
from metanow.screens.screen import no_such_page

CAMPAIGN = "/{door}/{slug}"

_SEAT_COOKIE = "metanow-seat-"
_COOKIE_SECONDS = 400 * 24 * 3600


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def anyone(connection: HTTPConnection) -> Site:
    return site_of(connection)


def host(connection: HTTPConnection) -> Site:
    """Only the token proves the host: a request from this computer could be anybody's."""
    if not is_host(connection):
        raise MetanowError(
            "not_host",
            "This is for the host. Start Metanow again and open the link that it prints. "
            "Players: ask the host for the invitation.",
        )
    return site_of(connection)


async def seated(connection: HTTPConnection) -> Viewer:
    """The host, or a seat of this very campaign."""
    door, slug = connection.path_params["door"], connection.path_params["slug"]
    # A seat at an open table is known without any file, so a tap need not wait for a thread.
    if door == "play" and (hosted := site_of(connection).registry.already_open(slug)):
        return _player(connection, hosted)
    return await run_in_threadpool(viewer_at, connection, door, slug)


def hosting(connection: HTTPConnection, door: str, slug: str) -> Viewer:
    """The host, at a campaign."""
    host(connection)
    if door != "table":
        raise no_such_page()
    return viewer_at(connection, door, slug)


def bearer(connection: HTTPConnection, slug: str) -> Viewer:
    """Whoever the token belongs to, for programs."""
    return viewer_at(connection, "table" if is_host(connection) else "play", slug)


def holding(connection: HTTPConnection, slug: str) -> Viewer:
    """A phone with a seat of this very campaign, or with only a claim to one."""
    hosted = _table_to_play(connection, slug)
    return Viewer(site_of(connection), hosted, _holder(connection, hosted).seat)


ROLES = (anyone, host, seated, hosting, bearer, holding)

Anyone = Annotated[Site, Depends(anyone)]
Host = Annotated[Site, Depends(host)]
Seated = Annotated[Viewer, Depends(seated)]
Hosting = Annotated[Viewer, Depends(hosting)]
Bearer = Annotated[Viewer, Depends(bearer)]
Holding = Annotated[Viewer, Depends(holding)]


def viewer_at(connection: HTTPConnection, door: str, slug: str) -> Viewer:
    if door == "play":
        return _player(connection, _table_to_play(connection, slug))
    site = host(connection)
    hosted = site.registry.hosted(slug)
    if door.startswith("as-"):
        return Viewer(site, hosted, Seat(door, "a player", door.removeprefix("as-")), True)
    if door.startswith("eyes-"):
        return Viewer(site, hosted, hosted.seating.find(door.removeprefix("eyes-")).seat, True)
    if door != "table":
        raise no_such_page()
    return Viewer(site, hosted, HOST)


def is_host(connection: HTTPConnection) -> bool:
    site = site_of(connection)
    return site.keys.is_host(_token(connection, host_cookie(site)))


def host_cookie(site: Site) -> str:
    """Browsers share cookies between ports, so servers of two data folders need two names."""
    return f"metanow-host-{hashlib.sha256(bytes(site.registry.folder.path)).hexdigest()[:8]}"


def seat_cookie(hosted: HostedCampaign) -> str:
    return f"{_SEAT_COOKIE}{hosted.id[:12]}"


def keep_token(connection: HTTPConnection, response: Response, cookie: str, token: str) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(cookie, token, _COOKIE_SECONDS, httponly=True, secure=secure)


def _token(connection: HTTPConnection, cookie: str) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else connection.cookies.get(cookie)


def unavailable() -> MetanowError:
    """What a player is told of a campaign whose file cannot be used. The host is told why."""
    return MetanowError(
        "unavailable",
        "Something is wrong with this campaign’s file, and not with your seat. "
        "Ask the host to look at Metanow’s home page.",
    )


def _no_seat() -> MetanowError:
    return MetanowError(
        "no_seat", "You have no seat at this table. Scan the host’s invitation to join."
    )


def _table_to_play(connection: HTTPConnection, slug: str) -> HostedCampaign:
    """A stranger gets the same answer whether the campaign is there or not."""
    try:
        return site_of(connection).registry.hosted(slug)
    except MetanowError as refusal:
        # With the file unread, so is its id, and with that which of the seats are its own.
        tokens = [it for name, it in connection.cookies.items() if name.startswith(_SEAT_COOKIE)]
        seated = site_of(connection).keys.is_any_a_seat([*tokens, _token(connection, "") or ""])
        raise (
            unavailable() if seated and refusal.code != "no_such_campaign" else _no_seat()
        ) from None


def _holder(connection: HTTPConnection, hosted: HostedCampaign) -> Holder:
    if holder := hosted.seating.holder_of(_token(connection, seat_cookie(hosted))):
        return holder
    raise _no_seat()


def _player(connection: HTTPConnection, hosted: HostedCampaign) -> Viewer:
    holder = _holder(connection, hosted)
    if not holder.confirmed:
        raise MetanowError(
            "unconfirmed",
            f"Waiting for the host to confirm that you are {holder.seat.name}. "
            f"Say “{holder.check}”.",
        )
    return Viewer(site_of(connection), hosted, holder.seat)
