"""A player's side of joining: typing a name, or tapping one that is already at the table."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response

from metanow.base.errors import MetanowError
from metanow.base.names import loosely, matching
from metanow.campaign.about import WITH_DREAMERS
from metanow.campaign.characters import characters
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.campaign.fields import Name
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.invitations import no_invitation
from metanow.hosting.secret_words import SHORTEST, check_length
from metanow.hosting.site import Site
from metanow.server.access import CAMPAIGN, Anyone, Holding, is_distant, keep_token, seat_cookie
from metanow.server.bodies import Json
from metanow.server.responses import page

router = APIRouter()


@dataclass(frozen=True)
class OfferedName:
    """A name that can be tapped: a seat, or a dreamer who has never had one."""

    name: str
    character: str | None
    dreamer: str = ""
    """The name of the seat's dreamer, by which its player may just as well know it."""

    @property
    def label(self) -> str:
        alike = loosely(self.dreamer) in ("", loosely(self.name))
        return self.name if alike else f"{self.name} ({self.dreamer})"


class Joining(Fields):
    name: Name
    returning: bool = False
    word: Name | None = None


@router.get("/j/{code}")
def invitation(request: Request, site: Anyone, code: str) -> Response:
    hosted = _invited(request, site, code)
    if hosted.seating.holder_of(request.cookies.get(seat_cookie(hosted))):
        return RedirectResponse(f"../play/{hosted.slug}/")
    with hosted.campaign.snapshot() as snapshot:
        title = snapshot.about.title
    return page(
        request,
        "seats/join.html",
        title=title,
        code=code,
        places=_places(hosted),
        distant=is_distant(request),
        shortest_word=SHORTEST,
    )


@router.post("/j/{code}")
def join(request: Request, site: Anyone, code: str, body: Json) -> Response:
    hosted, joining = _invited(request, site, code), checked(Joining, body)
    known = _place_called(joining.name, _places(hosted))
    proven = False
    if joining.word:
        check_length(joining.word)
    if known and joining.returning:
        held = next((it for it in hosted.seating.seats() if it.name == known.name), None)
        proven = bool(held and joining.word and hosted.secret_words.proves(held.id, joining.word))
        token = hosted.seating.claim(known.name, known.character)
    elif known:
        raise MetanowError(
            "name_taken",
            f"{known.label} is already at this table. If that is you, tap your name. "
            "If not, pick another.",
        )
    else:
        token = hosted.seating.sit(joining.name)
    if joining.word and (holder := hosted.seating.holder_of(token)):
        hosted.secret_words.keep(holder.seat.id, joining.word)
        if proven:
            hosted.confirm_claim(holder.seat.id)
    hosted.feed.publish()
    response = JSONResponse({"ok": True, "go": f"../play/{hosted.slug}/"})
    keep_token(request, response, seat_cookie(hosted), token)
    return response


@router.post(CAMPAIGN + "/leave-seat")
def leave_seat(viewer: Holding) -> Reply:
    """Take back a claim, or give up a seat that plays nobody, and go back to the invitation."""
    hosted = viewer.hosted
    holder, code = hosted.seating.find(viewer.seat.id), viewer.invitation_code
    if holder.confirmed and holder.seat.character:
        raise MetanowError("forbidden", "This seat is in play. Ask the host to change it.")
    if holder.confirmed and code is None:
        raise MetanowError(
            "no_such_invitation",
            "The invitation is closed. Ask the host to give this seat your character, "
            "on the Invite page.",
        )
    hosted.seating.revoke(holder.seat.id)
    hosted.feed.publish()
    return {"ok": True, "go": f"../../j/{code}" if code else "./"}


def _place_called(name: str, places: list[OfferedName]) -> OfferedName | None:
    """A seat's own name comes before a dreamer's."""
    named = matching(name, places, lambda it: it.name)
    return next(iter(named or matching(name, places, lambda it: it.dreamer)), None)


def _invited(request: Request, site: Site, code: str) -> HostedCampaign:
    if is_distant(request):
        campaign, slug = site.invitations.look_up_long(code)
    else:
        campaign, slug = site.invitations.look_up(
            code, request.client.host if request.client else ""
        )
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
    taken = {seat.character for seat in seats} | {loosely(seat.name) for seat in seats}
    held = [
        OfferedName(it.name, it.character, dreamers.get(it.character or "", "")) for it in seats
    ]
    return held + [
        OfferedName(name, dreamer)
        for dreamer, name in dreamers.items()
        if not taken & {dreamer, loosely(name)}
    ]
