"""The home page: the list of campaigns and examples."""

from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import get_args

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from metanow.base.errors import MetanowError
from metanow.campaign.about import Game
from metanow.campaign.checking import checked
from metanow.campaign.kept import Kept
from metanow.campaign.scenario import Scenario
from metanow.campaign.scenario_file import example_names, load_example
from metanow.campaign.ways import WAY_NAMES
from metanow.exchange.calendars.ready_made import READY_MADE
from metanow.hosting.registry import CampaignRegistry
from metanow.rules.waves.records import CLOCK
from metanow.server import calendars, starting, stop_button
from metanow.server.access import Anyone, admits_host, host, host_cookie, keep_token
from metanow.server.responses import page

router = APIRouter()
router.include_router(starting.router)
router.include_router(calendars.router)
router.include_router(stop_button.router)


@dataclass(frozen=True)
class Listed:
    """A campaign on the home page. One that cannot be opened has a `fault` and no game.

    If its file is damaged, even where it still opens, it has `damage`, and perhaps a `backup`.
    """

    slug: str
    path: Path
    title: str
    game: Game | None = None
    progress: str = ""
    played: str = ""
    fault: str | None = None
    damage: bool = False
    backup: Kept | None = None

    @property
    def played_on(self) -> str:
        """The date where the host is. The log's times are in UTC."""
        try:
            return str(datetime.fromisoformat(self.played).astimezone().date())
        except (ValueError, OverflowError, OSError):
            return self.played[:10]


def listing(registry: CampaignRegistry) -> list[Listed]:
    """Return the campaigns, the one last played first."""
    registry.rescue_the_gone()
    listed = (_listed(registry, slug, path) for slug, path in registry.paths().items())
    return sorted(listed, key=lambda item: item.played, reverse=True)


def _listed(registry: CampaignRegistry, slug: str, path: Path) -> Listed:
    try:
        with registry.open(path, upgrade=False) as campaign, campaign.snapshot() as snapshot:
            about, clock, last = (
                snapshot.about,
                snapshot.view.get(CLOCK),
                next(snapshot.log.latest()),
            )
    except MetanowError as refusal:
        return _with_way_out(
            registry, Listed(slug, path, path.name, fault=refusal.message), refusal
        )
    progress = f"meta day {clock.meta_day}" if clock else ""
    listed = Listed(slug, path, about.title, about.game, progress, last.time)
    hosted = registry.already_open(slug)
    return _with_way_out(registry, listed, hosted.fault) if hosted and hosted.fault else listed


def _with_way_out(registry: CampaignRegistry, listed: Listed, refusal: MetanowError) -> Listed:
    named = (it for it in registry.backups.kept() if it.name == refusal.details.get("backup"))
    if backup := next(named, None):
        title = listed.title if listed.game else backup.title
        return replace(listed, title=title, damage=True, backup=backup)
    return replace(listed, damage=refusal.code == "damaged")


@router.get("/")
def home(request: Request, site: Anyone, token: str = "", campaign: str = "") -> Response:
    """Swap the link's token for a cookie, so that it stays out of the address bar."""
    if admits_host(request) and site.keys.is_host(token):
        response = RedirectResponse(
            f"table/{campaign}/" if campaign in site.registry.paths() else "./"
        )
        keep_token(request, response, host_cookie(site), token)
        return response
    host(request)
    examples = {name: checked(Scenario, load_example(name)) for name in example_names()}
    return page(
        request,
        "home.html",
        campaigns=listing(site.registry),
        examples=dict(
            sorted(examples.items(), key=lambda item: get_args(Game).index(item[1].game))
        ),
        calendars=READY_MADE,
        ways=WAY_NAMES,
        kept=site.registry.backups.kept(),
        folder=site.registry.folder.campaigns,
    )
