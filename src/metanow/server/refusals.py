"""Answering a refusal: as a page for a person who followed a link, and otherwise as JSON."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from metanow.base.errors import MetanowError
from metanow.campaign.checking import plain_reason
from metanow.screens.screen import no_such_page
from metanow.server.access import as_told_to
from metanow.server.responses import page

STATUSES = {
    "not_host": 401,
    "no_seat": 401,
    "unconfirmed": 401,
    "forbidden": 403,
    "no_such_page": 404,
    "no_such_campaign": 404,
    "no_such_invitation": 404,
    "stale": 409,
    "too_many_guesses": 429,
    "busy": 423,
    "unavailable": 423,
}
REFUSED = 400


def answer_refusals(app: FastAPI) -> None:
    for kind in (MetanowError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _answer)


def _answer(request: Request, fault: Exception) -> Response:
    if isinstance(fault, HTTPException):
        return _respond(request, no_such_page(), fault.status_code, dict(fault.headers or {}))
    if isinstance(fault, RequestValidationError):
        first = fault.errors()[0]
        fault = MetanowError("bad_field", f"{first['loc'][-1]}: {plain_reason(first)}")
    assert isinstance(fault, MetanowError)
    fault = as_told_to(request, fault)
    return _respond(request, fault, STATUSES.get(fault.code, REFUSED), {})


def _respond(
    request: Request, refusal: MetanowError, status: int, headers: dict[str, str]
) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        template = "seats/waiting.html" if refusal.code == "unconfirmed" else "refusal.html"
        return page(request, template, status, refusal=refusal)
    return JSONResponse(refusal.reply(), status, headers)
