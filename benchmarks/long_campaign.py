"""What a long campaign's backups weigh, and whether its export keeps saying how far it is."""

import random
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import Row, duration
from metanow.campaign.backups import Backups
from metanow.campaign.folder import DataFolder
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.scenario import create_campaign
from metanow.dice import RandomDice
from metanow.exchange.whole import write_whole
from tests.earth import iso, to_day

EVENTS, EVENINGS, DAYS_AN_EVENING = 3000, 5, 40
_MANUAL = Path(__file__).parents[1] / "docs" / "playing"


def _scenario(chance: random.Random) -> dict[str, Any]:
    """The texts are the manual's words shuffled, which pack no better than real ones."""
    words = [it for page in sorted(_MANUAL.glob("*.md")) for it in page.read_text("utf-8").split()]
    words = [word for word in words if word.isalpha()]
    events = [
        {
            "id": f"e{n}",
            "date": iso(to_day(1900) + 14 * n),
            "title": f"{' '.join(chance.choices(words, k=4))} {n}",
            "text": " ".join(chance.choices(words, k=20)),
            "causes": [f"e{it}" for it in chance.sample(range(max(0, n - 40), n), min(n, 2))],
        }
        for n in range(EVENTS)
    ]
    return {
        "timescape": {"past": "1890", "present": "2020", "cell_years": 20, "inertia": [4] * 7},
        "events": events,
        "waves": [{"date": str(year), "strength": 6} for year in range(1900, 2000, 12)],
        "travellers": [{"name": "Ada", "at": "1901"}, {"name": "Bo", "at": "1990"}],
    }


def _play_and_back_up(campaign: OpenCampaign, backups: Backups, chance: random.Random) -> int:
    """Return what the backups that are kept would weigh as the plain copies of Metanow 1.0.0."""
    plain, start = {}, datetime(2030, 1, 1, tzinfo=UTC)
    for evening in range(EVENINGS):
        for _ in range(DAYS_AN_EVENING // 4):
            aim = [f"e{chance.randrange(EVENTS // 2, EVENTS)}"]
            campaign.send({"do": "deed", "who": "Ada", "text": "She meddles.", "affects": aim})
            year = 1900 + chance.randrange(55)
            campaign.send({"do": "jump", "who": "Ada", "to": str(year), "force": True})
            campaign.send({"do": "skip", "days": 4, "stop": False})
        backups.roll(campaign.file, now := start + timedelta(weeks=evening))
        campaign.file.checkpoint()
        plain[now] = campaign.file.path.stat().st_size
    return sum(plain[kept.time] for kept in backups.kept())


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as place:
        folder, chance = DataFolder(Path(place)), random.Random(1)
        create_campaign(path := folder.unused_path("long"), _scenario(chance))
        with OpenCampaign(path, RandomDice(chance), folder) as campaign:
            plain = _play_and_back_up(campaign, backups := Backups(folder), chance)
            packed = sum(kept.path.stat().st_size for kept in backups.kept())
            questions = len(campaign.send({"ask": "state"})["questions"])
            days, size = EVENINGS * DAYS_AN_EVENING, path.stat().st_size
            yield Row(
                f"The backups of {EVENTS:,} events and {questions:,} questions after {days} days "
                f"(a file of {size / 1e6:.0f} MB)",
                f"{packed / 1e6:.0f} MB",
                f"plain copies, as in 1.0.0: {plain / 1e6:.0f} MB",
                f"{plain / packed:.1f} times smaller",
                "at least 5",
                plain >= 5 * packed,
            )
            told = [time.perf_counter()]
            write_whole(campaign, lambda *_: told.append(time.perf_counter()))
            told.append(time.perf_counter())
    silence = max(later - earlier for earlier, later in pairwise(told))
    yield Row(
        "The longest that its export as JSON says nothing new",
        duration(silence),
        f"the whole export: {duration(told[-1] - told[0])}",
        f"{len(told) - 2:,} reports",
        "under 2 s",
        silence < 2,
    )
