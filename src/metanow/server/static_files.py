"""Serving scripts, styles and icons under the right media types, whatever the system believes."""

import mimetypes

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# A new table holds only what Python itself knows. The shared one also reads the Windows registry,
# where any program may have called .css plain text, and a browser then refuses the file.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")


class TypedStaticFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        media_type, _ = _TYPES.guess_type(path)
        if media_type and "content-type" in response.headers:
            charset = "; charset=utf-8" if media_type.startswith("text/") else ""
            response.headers["content-type"] = media_type + charset
        return response
