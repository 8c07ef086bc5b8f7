"""One step of zoom on the GM's screen, with few events in view and with very many.

A step costs the server's time, as the page waits for it, plus the CPU time of the page's main
thread (script, style, layout, paint) and of its raster threads, read from a browser trace.
"""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.harness import Row, slower
from metanow.campaign.folder import DataFolder
from metanow.campaign.scenario import create_campaign
from metanow.dice import RandomDice
from tests.earth import iso, to_day
from tests.serving import Server, launch_chromium

FEW, MANY = 300, (10_000, 100_000)
STEPS, ROUNDS = 12, 5

# In and out by turns, and so little that every event stays in view.
_ZOOM = """async (steps) => {
  const stage = document.querySelector(".picture-stage");
  const { left, width } = stage.getBoundingClientRect();
  performance.clearResourceTimings();
  for (let step = 0; step < steps; step++) {
    const drawn = new Promise((done) => new MutationObserver((_, watch) => {
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(done));
    }).observe(stage, { childList: true }));
    const turn = { deltaY: step % 2 ? 50 : -50, clientX: left + width / 2, cancelable: true };
    stage.dispatchEvent(new WheelEvent("wheel", turn));
    await drawn;
  }
  const asked = performance.getEntriesByType("resource");
  return asked.map((request) => request.responseEnd - request.requestStart);
}"""


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        sizes = (FEW, *MANY)
        names = [_create(Path(data), events) for events in sizes]
        server = Server(data)
        try:
            browser = launch_chromium(playwright)
            pages = [_open(browser, server, name) for name in names]
            rounds = [[_step_cost(browser, page) for page in pages] for _ in range(ROUNDS)]
            browser.close()
        finally:
            server.stop()
    few, *many = map(min, zip(*rounds, strict=True))
    for events, cost in zip(MANY, many, strict=True):
        yield slower(f"Zoom the picture, {events:,} events", cost, f"{FEW} events", few, at_most=2)


def _create(data: Path, events: int) -> str:
    chance = random.Random(1)
    dates = (iso(chance.randrange(to_day(1930), to_day(2014))) for _ in range(events))
    scenario = {
        "title": f"Zoom {events}",
        "timescape": {"past": "1920", "present": "2020-08-01"},
        "travellers": [{"name": "Ada", "at": "1938"}, {"name": "Bo", "at": "1975"}],
        "events": [
            {"id": f"e{i}", "date": date, "title": f"Event {i}"} for i, date in enumerate(dates)
        ],
    }
    path = DataFolder(data).unused_path(f"zoom-{events}")
    create_campaign(path, scenario, RandomDice(chance))
    return path.stem


def _open(browser: Browser, server: Server, name: str) -> Page:
    server.do(name, "skip", days=8, stop=False)
    page = browser.new_page(viewport={"width": 1440, "height": 800})
    page.goto(server.link)
    page.goto(f"{server.url}/table/{name}/timescape")
    page.wait_for_selector("body[data-connected=true] .picture-stage:not([aria-busy]) .event")
    return page


def _step_cost(browser: Browser, page: Page) -> float:
    categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    waits = page.evaluate(_ZOOM, STEPS)
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    if len(waits) != STEPS:
        raise RuntimeError(f"{STEPS} steps made {len(waits)} requests")
    return (sum(waits) / 1e3 + _browser_time(trace) / 1e6) / STEPS


def _browser_time(trace: list[dict[str, Any]]) -> float:
    """Return the microseconds of CPU spent by the thread that painted, and on rastering."""
    (main,) = {(it["pid"], it["tid"]) for it in trace if it["name"] == "Paint"}
    tasks = (it for it in trace if it["name"] == "RunTask" and (it["pid"], it["tid"]) == main)
    rasters = (it for it in trace if it["name"] == "RasterTask")
    return float(sum(it.get("tdur", 0) for it in (*tasks, *rasters)))
