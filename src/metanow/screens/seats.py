"""The Invite page, and the notices about seats that the host sees on every page."""

from dataclasses import replace

import segno
from markupsafe import Markup

from metanow.campaign.characters import characters
from metanow.hosting.reach import public_url
from metanow.rules.waves.parties import party_of
from metanow.screens.screen import Context, PageRequest, Part, Screen

TELEVISION = "table"
"""The character of a seat that shows only what every seat knows."""


def invite_page(page: PageRequest) -> Context:
    site, hosted = page.viewer.site, page.viewer.hosted
    code = site.invitations.code(hosted)
    links = [f"{base}/j/{code}" for base in site.reach.urls] if code else []
    return {
        "links": links,
        "qr": _qr(links[0]) if links else None,
        "listening": site.reach.addresses,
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
    holders = page.viewer.hosted.seating.holders()
    return {
        "claims": [holder for holder in holders if not holder.confirmed],
        "unreachable": bool(holders) and not page.viewer.site.reach.urls,
    }


def _qr(link: str) -> Markup:
    # Always dark on light, since many cameras cannot read a code the other way round.
    code = segno.make_qr(link, error="m")
    return Markup(code.svg_inline(dark="#000", light="#fff", omitsize=True, border=3))


def playable(gm: bool, named: dict[str, str]) -> dict[str, str]:
    return named | {TELEVISION: "The table screen"} if gm else named


PART = Part(
    screens=[Screen("invite", "host", "seats/invite.html", invite_page, tab="Invite", rank=90)],
    helpers={"seat_notices": seat_notices},
)
