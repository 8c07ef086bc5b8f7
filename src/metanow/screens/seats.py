"""The Invite page, and the notices about seats that the host sees on every page."""

from dataclasses import replace
from functools import lru_cache

import segno
from markupsafe import Markup

from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.characters import characters
from metanow.campaign.seat import TELEVISION
from metanow.hosting.reach import public_url
from metanow.hosting.site import Site
from metanow.rules.waves.parties import party_of
from metanow.screens.players.phone import table_screen
from metanow.screens.screen import Context, PageRequest, Part, Screen, no_such_page, with_gm

_CODES_KEPT = 32


def invite_page(page: PageRequest) -> Context:
    site, hosted = page.viewer.site, page.viewer.hosted
    code, guest, internet = site.invitations.code(hosted), page.viewer.guest, site.reach.internet
    near = [] if guest and page.viewer.distant else site.reach.urls
    links = [f"{base}/j/{code}" for base in near] if code else []
    far_link = code and internet.url and f"{internet.url}/j/{site.invitations.long_code(hosted)}"
    return {
        "links": links,
        "far_link": far_link,
        "qr": _qr(far_link or links[0]) if far_link or links else None,
        "guest": guest,
        "internet": internet,
        "connected": hosted.presence.connected if site.reach.is_public else None,
        "gm_link_is_out": site.gm_links.is_out(hosted),
        "listening": () if guest else site.reach.addresses,
        "public_url": public_url(),
        "port": site.reach.port,
        "seats": [
            replace(it, character=it.character and party_of(page.view, it.character))
            for it in hosted.seating.seats()
        ],
        "characters": playable(page.snapshot.about.gm, characters(page.view)),
    }


def seat_notices(page: PageRequest) -> Context:
    """What the host must see on any page: who asks for a seat, and whether phones are shut out."""
    holders, reach = page.viewer.hosted.seating.holders(), page.viewer.site.reach
    return {
        "claims": [holder for holder in holders if not holder.confirmed],
        "unreachable": bool(holders) and not reach.urls and reach.internet.state == "off",
        "tunnel": reach.internet.state,
    }


def gm_link_dialog(page: PageRequest) -> Context:
    site, hosted = _site_of_the_host(page), page.viewer.hosted
    token, internet = site.gm_links.token_to_show(hosted), site.reach.internet
    near = "Its address" if public_url() else "On your network"
    bases = [(near, it) for it in site.reach.urls[:1]]
    if internet.url_for_gms:
        bases.insert(0, ("Over the internet", internet.url_for_gms))
    links = [(where, f"{base}/gm/{token}") for where, base in bases] if token else []
    return {
        "links": links,
        "qr": _qr(links[0][1]) if links else None,
        "is_out": site.gm_links.is_out(hosted),
        "is_known": bool(token),
        "reachable": bool(bases),
        "closed_to_gms": internet.url and not internet.url_for_gms,
    }


def go_public_dialog(page: PageRequest) -> Context:
    reach = _site_of_the_host(page).reach
    return {
        "last_own_address": reach.last_own_address.read(),
        "under_way": reach.internet.state not in ("off", "failed"),
        "then_invite": page.text("then") == "invite",
    }


def _site_of_the_host(page: PageRequest) -> Site:
    if page.viewer.guest:
        raise no_such_page()
    return page.viewer.site


@lru_cache(_CODES_KEPT)
def _qr(link: str) -> Markup:
    # Always dark on light, since many cameras cannot read a code the other way round.
    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(dark="#000", light="#fff", omitsize=True, border=3))


def playable(gm: bool, named: dict[str, str]) -> dict[str, str]:
    return named | {TELEVISION: "The table screen"} if gm else named


PART = Part(
    screens=[
        Screen("invite", "host", "seats/invite.html", invite_page, tab="Invite", rank=90),
        Screen("gm-link", "host", "seats/gm_link.html", gm_link_dialog),
        Screen("go-public", "host", "seats/go_public.html", go_public_dialog),
        Screen(
            "table-screen",
            "players",
            "players/television.html",
            table_screen,
            WITH_TIMESCAPE,
            when=with_gm,
        ),
    ],
    helpers={"seat_notices": seat_notices},
)
