"""Putting the site together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from metanow.hosting.site import Site
from metanow.screens.parts import PARTS
from metanow.screens.rendering import Renderer
from metanow.screens.templating import environment
from metanow.server import (
    api,
    downloads,
    forecasting,
    gm_links,
    home,
    internet,
    inviting,
    joining,
    live,
    opening,
    pages,
    progress,
    safekeeping,
    uploads,
)
from metanow.server.discord import routes as discord
from metanow.server.discord.posting import posting
from metanow.server.gateway import Gateway
from metanow.server.guard import Guard
from metanow.server.listening import Network
from metanow.server.pace import Pace
from metanow.server.refusals import answer_refusals
from metanow.server.static_files import TypedStaticFiles

_WITH_ROUTES = (
    home,
    safekeeping,
    api,
    live,
    inviting,
    internet,
    gm_links,
    joining,
    discord,
    forecasting,
    downloads,
    uploads,
    progress,
    opening,
)


def make_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = (live.follow_outside_changes(site), safekeeping.keep_backing_up(site))
        running = [asyncio.create_task(chore) for chore in chores]
        with posting(site):
            yield
        for chore in running:
            chore.cancel()
        await app.state.gateway.close()
        await app.state.network.stop()
        safekeeping.back_up(site, last=True)
        site.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.site = site
    app.state.network = Network(site.reach)
    app.state.gateway = Gateway(site)
    app.state.templates = environment(PARTS)
    app.state.renderer = Renderer(app.state.templates, [s for part in PARTS for s in part.screens])
    app.mount("/static", TypedStaticFiles(packages=[("metanow.screens", "static")]))
    # Routes are tried in order. Taps are the commonest, and the screens' route takes any name.
    for router in (pages.sending, *(module.router for module in _WITH_ROUTES), pages.router):
        app.include_router(router)
    answer_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(Pace)
    app.add_middleware(Guard)
    return app
