"""Answering with a page or a fragment that is none of a campaign's screens."""

from typing import Any

from jinja2 import Environment
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse

from metanow.screens.rendering import Renderer


def renderer_of(connection: HTTPConnection) -> Renderer:
    renderer: Renderer = connection.app.state.renderer
    return renderer


def root_of(connection: HTTPConnection) -> str:
    """Return the relative way from this address up to the site's root."""
    return "../" * (connection.scope["raw_path"].count(b"/") - 1) or "./"


def page(
    connection: HTTPConnection, template: str, status: int = 200, **given: Any
) -> HTMLResponse:
    """Render a page that belongs to no campaign."""
    templates: Environment = connection.app.state.templates
    html = templates.get_template(template).render(root=root_of(connection), **given)
    return HTMLResponse(html, status)
