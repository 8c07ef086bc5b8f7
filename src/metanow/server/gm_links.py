"""Handing a campaign to a GM, and taking it back."""

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse

from metanow.campaign.command import Reply
from metanow.server.access import (
    CAMPAIGN,
    Anyone,
    Owning,
    admits_gms,
    gm_cookie,
    keep_token,
    not_host,
)

router = APIRouter()


@router.get("/gm/{code}")
def open_gm_link(request: Request, site: Anyone, code: str) -> RedirectResponse:
    """Swap the link's token for a cookie, so that it stays out of the address bar."""
    if not (admits_gms(request) and (handed := site.gm_links.look_up(code))):
        raise not_host(request)
    _, slug = handed
    response = RedirectResponse(f"../table/{slug}/")
    keep_token(request, response, gm_cookie(site, slug), code)
    return response


@router.post(CAMPAIGN + "/make-gm-link")
async def make_gm_link(request: Request, viewer: Owning) -> Reply:
    """Listen on the local network too, if the link would otherwise lead nowhere."""
    site = viewer.site
    if not (site.reach.urls or site.reach.internet.url_for_gms):
        await request.app.state.network.share(request.app)
    site.gm_links.make(viewer.hosted)
    site.publish()
    return {"ok": True}


@router.post(CAMPAIGN + "/take-back-gm-link")
def take_back_gm_link(viewer: Owning) -> Reply:
    said = viewer.site.gm_links.take_back(viewer.hosted)
    viewer.hosted.feed.publish()
    return {"ok": True, "said": said}
