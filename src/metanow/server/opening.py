"""Making a new campaign of a backup, of exported JSON or of a scenario."""

from pathlib import Path

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.textfiles import decode
from metanow.campaign.command import Reply
from metanow.campaign.scenario_file import read_scenario
from metanow.exchange.whole import restore
from metanow.hosting.registry import CampaignRegistry
from metanow.server.access import Host
from metanow.server.bodies import copy_body, read_body
from metanow.server.pages import go_to_table
from metanow.server.scratch import scratch_folder

# A backup has no limit of its own, but one this large is better opened with `metanow restore`.
_LARGEST_CAMPAIGN = 2_000_000_000

router = APIRouter()


@router.post("/open-file")
async def open_file(request: Request, site: Host, name: str = "") -> Reply:
    if name.lower().endswith(".toml"):
        content = await read_body(request, limits.FILE_BYTES)
        return go_to_table(await run_in_threadpool(_from_scenario, site.registry, content))
    with scratch_folder() as folder:
        source = folder / "upload"
        with source.open("wb") as file:
            await copy_body(request, file, _LARGEST_CAMPAIGN)
        return go_to_table(await run_in_threadpool(_restored, site.registry, source, name))


def _from_scenario(registry: CampaignRegistry, content: bytes) -> str:
    scenario = read_scenario(decode(content))
    return registry.create(scenario, str(scenario.get("title", "")))


def _restored(registry: CampaignRegistry, source: Path, name: str) -> str:
    path = registry.folder.unused_path(name.rpartition(".")[0] or name)
    try:
        restore(source, path)
    except MetanowError as refusal:
        message = refusal.message.replace(str(source), quote(name))
        raise MetanowError(refusal.code, message) from None
    return registry.register(path)
