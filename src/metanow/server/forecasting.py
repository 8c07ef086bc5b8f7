"""The routes for forecasts and what-ifs.

A forecast is a stream of progress that ends in the answers. It lives as long as its request
does: a page that stops listening has cancelled it.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError, ThreadPoolExecutor

from fastapi import APIRouter, Request
from jinja2 import Environment
from starlette.responses import StreamingResponse

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.campaign.fields import MetaDay
from metanow.campaign.forecast.asking import AskForecast
from metanow.campaign.forecast.what_if import make_what_if
from metanow.campaign.opened import check_allowed
from metanow.campaign.what_ifs import what_if_title
from metanow.rules.forecast.start import Start
from metanow.server.access import CAMPAIGN, Hosting, Owning
from metanow.server.bodies import Json

router = APIRouter()

_SECONDS_BETWEEN_REPORTS = 0.15

# Threads of their own keep forecasts from using up those that serve the tables, and having only
# two bounds the memory that they need together. A third forecast waits its turn.
_WORKERS = ThreadPoolExecutor(2, "forecast")


class ForecastRun:
    def __init__(self, ask: AskForecast, start: Start, title: str, templates: Environment) -> None:
        self._ask, self._start, self._title, self._templates = ask, start, title, templates
        self._done = 0.0
        self._abandoned = False

    async def lines(self) -> AsyncIterator[str]:
        """Yield lines of JSON: any number of `{"done": 0.4}`, and then the reply."""
        work = asyncio.wrap_future(_WORKERS.submit(self._reply))
        try:
            while not (await asyncio.wait([work], timeout=_SECONDS_BETWEEN_REPORTS))[0]:
                yield json.dumps({"done": self._done}) + "\n"
            yield json.dumps(work.result()) + "\n"
        finally:
            self._abandoned = True
            work.cancel()

    def _progress(self, done: float) -> None:
        if self._abandoned:
            raise CancelledError
        self._done = done

    def _reply(self) -> Reply:
        from metanow.campaign.forecast.reply import comparison_reply
        from metanow.views.forecast.answers import tell_all, tell_trial
        from metanow.views.forecast.sheet import forecast_sheet

        try:
            forecasts = self._ask.compare(self._start, self._progress)
        except MetanowError as refusal:
            return refusal.reply()
        tellings, steps = tell_all(forecasts), tell_trial(self._ask, self._start)
        template = self._templates.get_template("forecast/answers.html")
        return {
            "ok": True,
            "html": template.render(tellings=tellings, steps=steps),
            "svg": forecast_sheet(self._title, tellings),
            "json": json.dumps(comparison_reply(forecasts)),
        }


class _WhatIf(Fields):
    meta_day: MetaDay | None = None


@router.post(CAMPAIGN + "/forecast-run")
def run_forecast(request: Request, viewer: Hosting, body: Json) -> StreamingResponse:
    ask = checked(AskForecast, body)
    with viewer.hosted.campaign.snapshot() as snapshot:
        check_allowed(ask, viewer.seat, snapshot.view)
        run = ForecastRun(
            ask, ask.start(snapshot.view), snapshot.about.title, request.app.state.templates
        )
    # Compression would hold the short lines of progress back.
    uncompressed = {"Content-Encoding": "identity"}
    return StreamingResponse(run.lines(), 200, uncompressed, "application/x-ndjson")


@router.post(CAMPAIGN + "/what-if")
def what_if(viewer: Owning, body: Json) -> Reply:
    meta_day, registry = checked(_WhatIf, body).meta_day, viewer.site.registry
    with viewer.hosted.campaign.snapshot() as snapshot:
        path = registry.folder.unused_path(what_if_title(snapshot.about.title, meta_day))
    make_what_if(viewer.hosted.campaign, path, meta_day)
    return {"ok": True, "go": f"../{registry.register(path)}/"}
