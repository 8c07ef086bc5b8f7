"""Files of events that the host hands over to import.

The page keeps the file and sends it with each request, so the server holds nothing in between.
"""

from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse
from pydantic import NonNegativeInt, ValidationError

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.dates import Order
from metanow.exchange.choices import Choices
from metanow.exchange.columns import column_name
from metanow.exchange.headers import ROLES
from metanow.exchange.importing import carry_out, preview
from metanow.exchange.obsidian.files import NoteFile, VaultFiles, from_browser
from metanow.server.access import CAMPAIGN, Hosting
from metanow.server.bodies import filled_in, read_body
from metanow.server.progress import watched
from metanow.server.responses import page

router = APIRouter()

_COLUMNS_OFFERED = 200
_FOLDER = "application/x-metanow-folder"


class Upload(Fields):
    """The address's query, less the columns."""

    name: str = ""
    watch: str = ""
    order: Order | None = None
    sheet: str | None = None
    skip_bad: bool = False
    widen: bool = False
    ranges: bool | None = None
    century: int | None = None
    update: bool = False
    overwrite: bool = False


class _Folder(Fields):
    """The first line of a folder's upload. The notes follow it, end to end."""

    name: str
    notes: list[tuple[str, NonNegativeInt]]
    """The path and the size of each."""


async def _events_file(request: Request) -> bytes:
    return await read_body(request, limits.FILE_BYTES)


def _handed(request: Request, content: bytes) -> bytes | VaultFiles:
    if request.headers.get("content-type") != _FOLDER:
        return content
    body = BytesIO(content)
    try:
        folder = _Folder.model_validate_json(body.readline())
    except ValidationError:
        raise MetanowError(
            "bad_file", "That folder did not arrive whole. Choose it again."
        ) from None
    notes = [NoteFile(path, body.read(min(size, len(content)))) for path, size in folder.notes]
    return from_browser(folder.name, notes)


EventsFile = Annotated[bytes, Depends(_events_file)]


def _asked(request: Request) -> tuple[Upload, Choices]:
    query = filled_in(request.query_params)
    columns = {role: query.pop(role) for role in ROLES if role in query}
    upload = checked(Upload, query)
    return upload, Choices(columns, **upload.model_dump(exclude={"name", "watch"}))


@router.post(CAMPAIGN + "/import-preview")
def import_preview(request: Request, viewer: Hosting, content: EventsFile) -> HTMLResponse:
    upload, choices = _asked(request)
    with watched(upload.watch) as progress:
        handed = _handed(request, content)
        shown = preview(viewer.hosted.campaign, handed, choices, progress, upload.name)
    columns = range(min(len(shown.sheet.headers), _COLUMNS_OFFERED))
    names = [column_name(shown.sheet, column) for column in columns]
    offered = {
        "columns": names,
        "could_be_date": shown.could_be_date,
        "tabs": shown.sheet.tabs,
        "date_properties": shown.sheet.date_properties,
    }
    options: Reply = {key: [(name, name) for name in names] for key, names in offered.items()}
    return page(request, "exchange/preview.html", shown=shown, **options)


@router.post(CAMPAIGN + "/import-events")
def import_events(request: Request, viewer: Hosting, content: EventsFile) -> Reply:
    upload, choices = _asked(request)
    campaign = viewer.hosted.campaign
    with watched(upload.watch) as progress:
        shown = preview(campaign, _handed(request, content), choices, progress, upload.name)
        reply = carry_out(campaign, shown, upload.name or "a list", progress)
    viewer.hosted.feed.publish()
    return reply | {"said": f"{shown.outcome(done=True)}. Undo takes that back."}
