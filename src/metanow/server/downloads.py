"""Exports, backups, stories and pictures, as files for the browser to save."""

import re
from datetime import date
from typing import get_args
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import Response

from metanow.base.names import searchable
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields
from metanow.campaign.fields import MetaDay, Name
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.players.seats import traveller_in
from metanow.campaign.progress import Progress
from metanow.dates import calendar_of
from metanow.exchange.exporting import (
    ENDINGS,
    VAULT,
    check_options,
    export_with_notes,
    vault_as_zip,
)
from metanow.exchange.recap import write_own_recap
from metanow.exchange.whole import back_up
from metanow.rules.players.knowledge import knowledge
from metanow.screens.picture.files import Theme, svg_file
from metanow.screens.picture.looking import choice, look
from metanow.screens.screen import PageRequest, no_such_page
from metanow.screens.story.saving import story_page
from metanow.server.access import CAMPAIGN, Hosting, Seated
from metanow.server.bodies import filled_in
from metanow.server.progress import watched
from metanow.server.scratch import scratch_folder
from metanow.store.file import SUFFIX
from metanow.views.dream.story import as_markdown, tale
from metanow.views.evenings.previously import previously

router = APIRouter()


class Wanted(Fields):
    format: Name
    date: Name | None = None
    first_day: MetaDay | None = None
    last_day: MetaDay | None = None
    who: Name | None = None


@router.get(CAMPAIGN + "/download")
def download(request: Request, viewer: Hosting) -> Response:
    query = filled_in(request.query_params)
    with watched(query.pop("watch", "")) as progress:
        wanted = checked(Wanted, query)
        content, notes = _exported(viewer.hosted.campaign, wanted, progress)
    response = _attachment(content, _file_name(viewer.hosted.slug, wanted))
    response.headers["Metanow-Notes"] = quote(" ".join(notes))
    return response


def _file_name(slug: str, wanted: Wanted) -> str:
    """A party's edition has its name on it, lest the GM's be sent in its place."""
    whose = []
    if wanted.who and wanted.format != "recap":
        whose = re.findall("[a-z0-9]+", searchable(wanted.who)) or ["party"]
    return "-".join([slug, *whose, ENDINGS[wanted.format]])


def _exported(
    campaign: OpenCampaign, wanted: Wanted, progress: Progress
) -> tuple[bytes, tuple[str, ...]]:
    if wanted.format == VAULT:
        check_options(**dict(wanted))
        return vault_as_zip(campaign, wanted.who, progress), ()
    text, notes = export_with_notes(campaign, **dict(wanted), progress=progress)
    return text.encode(), notes


@router.get(CAMPAIGN + "/download-backup")
def download_backup(viewer: Hosting) -> Response:
    with scratch_folder() as folder:
        copy = folder / f"{viewer.hosted.slug}-{date.today()}{SUFFIX}"
        back_up(viewer.hosted.campaign, copy)
        return _attachment(copy.read_bytes(), copy.name)


@router.get(CAMPAIGN + "/recap.md")
def own_recap(viewer: Seated) -> Response:
    """What the seat's own traveller knows or, for a seat with none, what everybody does."""
    with viewer.hosted.campaign.snapshot() as snapshot:
        if snapshot.about.game not in WITH_TIMESCAPE:
            raise no_such_page()
        known = knowledge(snapshot.view, traveller_in(viewer.seat, snapshot.view))
        text = write_own_recap(snapshot.about.title, known, calendar_of(snapshot.view))
    return _attachment(text.encode(), ENDINGS["recap"])


@router.get(CAMPAIGN + "/previously.md")
def previously_file(viewer: Seated, evening: int | None = None, who: str | None = None) -> Response:
    """A seat gets its own, whomever it names."""
    with viewer.hosted.campaign.snapshot() as snapshot:
        told = previously(snapshot, evening, who, viewer.seat)
    return _attachment(told.markdown.encode(), f"evening-{told.evening}.md")


@router.get(CAMPAIGN + "/story.md")
def story_file(viewer: Seated, number: int | None = None) -> Response:
    with viewer.hosted.campaign.snapshot() as snapshot:
        told = tale(snapshot, number)
    return _attachment(as_markdown(told).encode(), f"story-{told.number}.md", "text/markdown")


@router.get(CAMPAIGN + "/story.html")
def story_as_a_page(viewer: Seated, number: int | None = None) -> Response:
    with viewer.hosted.campaign.snapshot() as snapshot:
        told = tale(snapshot, number)
        text = story_page(snapshot, told)
    return _attachment(text.encode(), f"story-{told.number}.html")


@router.get(CAMPAIGN + "/timescape.svg")
def picture_file(request: Request, viewer: Hosting) -> Response:
    with viewer.hosted.campaign.snapshot() as snapshot:
        if snapshot.about.game not in WITH_TIMESCAPE:
            raise no_such_page()
        asked = PageRequest(viewer, snapshot, request.query_params)
        seen, theme = look(asked), choice(asked, "theme", get_args(Theme))
    name = f"timescape-day-{seen.scene.meta_day}.svg"
    picture = svg_file(seen.scene, seen.scale, seen.height, theme or "light")
    return _attachment(picture.encode(), name, "image/svg+xml")


def _attachment(
    content: bytes, name: str, media_type: str = "application/octet-stream"
) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)
