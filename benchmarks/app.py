"""The app in dist/: its size, and its time to the first page. It is built if it is not there."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import httpx

from benchmarks.harness import Row, slower

_ROOT = Path(__file__).parents[1]
_APP = _ROOT / "dist/Metanow/Metanow"
_INSTALLED = Path(sys.executable).with_name("metanow")
_MOST_MEGABYTES = 200


def _seconds_to_first_page(program: Path) -> float:
    with (
        tempfile.TemporaryDirectory() as data,
        httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as browser,
    ):
        line = [program, "--no-browser", "--port", "0", "--data", data]
        start = time.perf_counter()
        with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                links = (re.search(r"http://\S+", said) for said in server.stdout)
                browser.get(next(filter(None, links))[0]).raise_for_status()
                return time.perf_counter() - start
            finally:
                server.terminate()


def measure() -> Iterator[Row]:
    if not _APP.exists():
        subprocess.run(["make", "app"], cwd=_ROOT, check=True, stdout=sys.stderr)
    rounds = [[_seconds_to_first_page(it) for it in (_APP, _INSTALLED)] for _ in range(5)]
    app, installed = map(statistics.median, zip(*rounds, strict=True))
    yield slower("The app's first page", app, "the installed command", installed, at_most=2)

    size = sum(path.lstat().st_size for path in _APP.parent.rglob("*")) / 10**6
    target = f"under {_MOST_MEGABYTES} MB"
    yield Row("The app, unpacked", f"{size:.0f} MB", "", "", target, size < _MOST_MEGABYTES)
