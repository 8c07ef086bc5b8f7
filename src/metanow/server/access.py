"""Who is asking. Every route declares its role by depending on one of `ROLES`.

A campaign's pages are at `/{door}/{slug}/…`, and the door says whose they are: `table` is the
host's and `play` is a seat's. Through `eyes-<seat>` the host looks as that seat, and through
`as-<character>` as anybody who plays that character. Links between pages are relative, so they
keep the door, and work behind any path prefix.

A GM's link opens the host's doors of one campaign. From the internet, neither that link nor the
host's key counts until the host admits it.
"""

import hashlib
import os
from dataclasses import replace
from typing import Annotated

from fastapi import Depends
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

from metanow.base.errors import MetanowError
from metanow.campaign.mishaps import FILE_GONE, UNREADABLE
from metanow.campaign.seat import HOST, Seat
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.keys import hashed
from metanow.hosting.seating import Holder
from metanow.hosting.site import Site
from metanow.hosting.viewer import Viewer
from metanow.screens.screen import no_such_page

CAMPAIGN = "/{door}/{slug}"
DISTANT = "metanow.distant"
"""The key that the internet's own listener puts in a request's scope."""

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
        raise not_host(connection)
    return site_of(connection)


async def seated(connection: HTTPConnection) -> Viewer:
    """The host, or a seat of this very campaign."""
    door, slug = connection.path_params["door"], connection.path_params["slug"]
    # A seat at an open table is known without any file, so a tap need not wait for a thread.
    if door == "play" and (hosted := site_of(connection).registry.already_open(slug)):
        return _player(connection, hosted)
    return await run_in_threadpool(viewer_at, connection, door, slug)


def hosting(connection: HTTPConnection, door: str, slug: str) -> Viewer:
    """The host at a campaign, or the GM to whom this very campaign has been handed."""
    viewer = _host_or_gm(connection, slug)
    if door != "table":
        raise no_such_page()
    return viewer


def owning(connection: HTTPConnection, door: str, slug: str) -> Viewer:
    """The host at a campaign, for what reaches beyond it: the server, or the data folder."""
    host(connection)
    return hosting(connection, door, slug)


def bearer(connection: HTTPConnection, slug: str) -> Viewer:
    """Whoever the token belongs to, for programs."""
    runs_it = is_host(connection) or _handed_over(connection, slug)
    return viewer_at(connection, "table" if runs_it else "play", slug)


def holding(connection: HTTPConnection, slug: str) -> Viewer:
    """A phone with a seat of this very campaign, or with only a claim to one."""
    hosted = _table_to_play(connection, slug)
    return _viewer(connection, hosted, _holder(connection, hosted).seat)


ROLES = (anyone, host, seated, hosting, owning, bearer, holding)

Anyone = Annotated[Site, Depends(anyone)]
Host = Annotated[Site, Depends(host)]
Seated = Annotated[Viewer, Depends(seated)]
Hosting = Annotated[Viewer, Depends(hosting)]
Owning = Annotated[Viewer, Depends(owning)]
Bearer = Annotated[Viewer, Depends(bearer)]
Holding = Annotated[Viewer, Depends(holding)]


def viewer_at(connection: HTTPConnection, door: str, slug: str) -> Viewer:
    if door == "play":
        return _player(connection, _table_to_play(connection, slug))
    viewer = _host_or_gm(connection, slug)
    if door.startswith("as-"):
        return replace(viewer, seat=Seat(door, "a player", door.removeprefix("as-")), borrowed=True)
    if door.startswith("eyes-"):
        seat = viewer.hosted.seating.find(door.removeprefix("eyes-")).seat
        return replace(viewer, seat=seat, borrowed=True)
    if door != "table":
        raise no_such_page()
    return viewer


def is_distant(connection: HTTPConnection) -> bool:
    return DISTANT in connection.scope


def admits_host(connection: HTTPConnection) -> bool:
    return not is_distant(connection) or site_of(connection).reach.internet.admitted == "host"


def admits_gms(connection: HTTPConnection) -> bool:
    return not is_distant(connection) or site_of(connection).reach.internet.admitted != "players"


def is_host(connection: HTTPConnection) -> bool:
    site = site_of(connection)
    return admits_host(connection) and site.keys.is_host(_token(connection, host_cookie(site)))


def host_cookie(site: Site) -> str:
    """Browsers share cookies between ports, so servers of two data folders need two names."""
    return f"metanow-host-{hashlib.sha256(bytes(site.registry.folder.path)).hexdigest()[:8]}"


def gm_cookie(site: Site, slug: str) -> str:
    return f"metanow-gm-{hashed(f'{host_cookie(site)} {slug}')[:12]}"


def seat_cookie(hosted: HostedCampaign) -> str:
    return f"{_SEAT_COOKIE}{hosted.id[:12]}"


def keep_token(connection: HTTPConnection, response: Response, cookie: str, token: str) -> None:
    secure = connection.url.scheme == "https"
    response.set_cookie(cookie, token, _COOKIE_SECONDS, httponly=True, secure=secure)


def _token(connection: HTTPConnection, cookie: str) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else connection.cookies.get(cookie)


def as_told_to(connection: HTTPConnection, refusal: MetanowError) -> MetanowError:
    """Only the host is told what is wrong with a file, or where one is."""
    site = site_of(connection)
    if is_host(connection):
        return refusal
    if refusal.code in (*UNREADABLE, FILE_GONE):
        return _unavailable()
    if os.sep in refusal.message:
        paths = (f"{site.registry.folder.path}{os.sep}", *map(str, site.keys.elsewhere().values()))
        if any(path in refusal.message for path in paths):
            return MetanowError(
                refusal.code, "This campaign’s file cannot be used. Try again, or tell the host."
            )
    return refusal


def _unavailable() -> MetanowError:
    return MetanowError(
        "unavailable",
        "Something is wrong with this campaign’s file, and not with your seat. "
        "Ask the host to look at Metanow’s home page.",
    )


def not_host(connection: HTTPConnection) -> MetanowError:
    way_in = (
        "start Metanow again and open the link that it prints."
        if admits_host(connection)
        else "this is closed to the internet, unless you open it on the Invite page."
    )
    return MetanowError(
        "not_host",
        "This is not open to you. Players: ask the host for the invitation. GMs: open your GM’s "
        f"link or, if it was taken back, ask the host for a new one. Host: {way_in}",
    )


def _viewer(connection: HTTPConnection, hosted: HostedCampaign, seat: Seat) -> Viewer:
    return Viewer(site_of(connection), hosted, seat, distant=is_distant(connection))


def _handed_over(connection: HTTPConnection, slug: str) -> str | None:
    """Return the id of the campaign of this name whose GM's link the visitor holds."""
    site = site_of(connection)
    found = site.gm_links.look_up(_token(connection, gm_cookie(site, slug)))
    return found[0] if found and found[1] == slug and admits_gms(connection) else None


def _host_or_gm(connection: HTTPConnection, slug: str) -> Viewer:
    """Nobody else learns whether the campaign is there."""
    registry = site_of(connection).registry
    if is_host(connection):
        return _viewer(connection, registry.hosted(slug), HOST)
    if handed := _handed_over(connection, slug):
        hosted = registry.hosted(slug)
        if hosted.id == handed:  # A later campaign may have taken the name.
            return replace(_viewer(connection, hosted, HOST), guest=True)
    raise not_host(connection)


def _no_seat() -> MetanowError:
    return MetanowError(
        "no_seat",
        "You have no seat at this table, or the host has put it away. "
        "Scan the host’s invitation to join.",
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
            _unavailable() if seated and refusal.code != "no_such_campaign" else _no_seat()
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
    return _viewer(connection, hosted, holder.seat)
