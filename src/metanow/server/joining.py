"""A player's side of joining: typing a name, or tapping one that is already at the table."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.characters import characters
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields
from metanow.campaign.fields import Name
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.invitations import no_invitation
from metanow.hosting.site import Site
from metanow.server.access import Anyone, keep_token, seat_cookie
from metanow.server.bodies import Json
from metanow.server.responses import page

router = APIRouter()


@dataclass(frozen=True)
class OfferedName:
    """A name that can be tapped: a seat, or a dreamer who has never had one."""

    name: str
    character: str | None


class Joining(Fields):
    name: Name
    returning: bool = False


@router.get("/j/{code}")
def invitation(request: Request, site: Anyone, code: str) -> Response:
    hosted = _invited(request, site, code)
    if hosted.seating.holder_of(request.cookies.get(seat_cookie(hosted))):
        return RedirectResponse(f"../play/{hosted.slug}/")
    with hosted.campaign.snapshot() as snapshot:
        title = snapshot.about.title
    return page(request, "seats/join.html", title=title, code=code, places=_places(hosted))


@router.post("/j/{code}")
def join(request: Request, site: Anyone, code: str, body: Json) -> Response:
    hosted, joining = _invited(request, site, code), checked(Joining, body)
    known = next((p for p in _places(hosted) if fold(p.name) == fold(joining.name)), None)
    if known and joining.returning:
        token = hosted.seating.claim(known.name, known.character)
    elif known:
        raise MetanowError(
            "name_taken",
            f"{known.name} is already at this table. If that is you, tap your name. "
            "If not, pick another.",
        )
    else:
        token = hosted.seating.sit(joining.name)
    hosted.feed.publish()
    response = JSONResponse({"ok": True, "go": f"../play/{hosted.slug}/"})
    keep_token(request, response, seat_cookie(hosted), token)
    return response


def _invited(request: Request, site: Site, code: str) -> HostedCampaign:
    campaign, slug = site.invitations.look_up(code, request.client.host if request.client else "")
    try:
        hosted = site.registry.hosted(slug)
    except MetanowError:
        raise no_invitation() from None
    if hosted.id != campaign:
        raise no_invitation()
    return hosted


def _places(hosted: HostedCampaign) -> list[OfferedName]:
    """Travellers are left out: rival parties may not know of each other."""
    seats = hosted.seating.seats()
    with hosted.campaign.snapshot() as snapshot:
        dreamers = characters(snapshot.view) if snapshot.about.game in WITH_DREAMERS else {}
    taken = {seat.character for seat in seats} | {fold(seat.name) for seat in seats}
    return [OfferedName(seat.name, seat.character) for seat in seats] + [
        OfferedName(name, dreamer)
        for dreamer, name in dreamers.items()
        if not taken & {dreamer, fold(name)}
    ]
