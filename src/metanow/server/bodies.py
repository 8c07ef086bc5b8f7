"""Reading what a request carries: its query, and its body up to a limit."""

from collections.abc import Mapping
from io import BytesIO
from typing import Annotated, Any, BinaryIO

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.checking import read_json
from metanow.campaign.command import Fields
from metanow.campaign.fields import Name


class PickedName(Fields):
    """A body that picks a campaign, a backup or an example."""

    name: Name


def filled_in(query: Mapping[str, str]) -> dict[str, str]:
    """A form sends its empty fields too."""
    return {name: text for name, text in query.items() if text}


async def read_body(request: Request, limit: int) -> bytes:
    body = BytesIO()
    await copy_body(request, body, limit)
    return body.getvalue()


async def copy_body(request: Request, to: BinaryIO, limit: int) -> None:
    try:
        async for chunk in request.stream():
            to.write(chunk)
            if to.tell() > limit:
                raise MetanowError("limit", f"That is over {limit // 10**6} MB. Send less.")
    except ClientDisconnect:
        raise MetanowError("cut_short", "Only part of that arrived. Send it again.") from None


async def _json(request: Request) -> Any:
    return read_json(await read_body(request, limits.COMMAND_BYTES))


Json = Annotated[Any, Depends(_json)]
