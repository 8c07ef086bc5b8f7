"""A campaign's link to a Discord channel: one file in the data folder, and in no campaign."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from filelock import FileLock
from pydantic import TypeAdapter

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.whole_files import cannot_write, write_file
from metanow.base.words import count, listed
from metanow.campaign.about import WITH_DREAMERS, WITH_TIMESCAPE, About
from metanow.campaign.folder import DataFolder
from metanow.campaign.seat import TABLE
from metanow.hosting.discord.address import Address, read_address
from metanow.hosting.discord.outbox import Outbox, Post
from metanow.hosting.discord.status import Status
from metanow.hosting.discord.wording import as_read
from metanow.hosting.following import read_feed
from metanow.hosting.hosted import HostedCampaign

TOPICS = {
    "reveal": "Reveals to everybody",
    "dream": "Dreams and their rolls",
    "move": "Whose move it is",
    "break": "A wave’s break",
    "previously": "“Previously…”, when an evening ends",
}


def topics_of(about: About) -> dict[str, str]:
    """Return those that can come up in this game."""
    dreamers, waves = about.game in WITH_DREAMERS, about.game in WITH_TIMESCAPE
    possible = {"reveal": waves and about.gm, "dream": dreamers, "move": dreamers, "break": waves}
    return {topic: words for topic, words in TOPICS.items() if possible.get(topic, True)}


@dataclass
class Link:
    address: Address
    topics: list[str]
    cursor: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    outbox: Outbox = field(default_factory=Outbox)
    in_flight: Post | None = None
    """Noted before it is sent, so that a crash can never have it sent twice."""
    sent: int = 0
    fault: str = ""
    gone: bool = False
    """Discord no longer knows the address, and must not be tried again."""
    failures: int = 0
    not_before: float = 0

    @property
    def trouble(self) -> str:
        """What the host should be told, if anything."""
        if self.fault or not self.outbox.unsure:
            return self.fault
        return f"{count(len(self.outbox.unsure), 'post')} may not have reached Discord."


_STORED = TypeAdapter(Link)


class Channel:
    """The server and the command line may both use it at once."""

    def __init__(self, folder: DataFolder, hosted: HostedCampaign) -> None:
        self.hosted = hosted
        self.path = folder.path / "discord" / f"{hosted.id}.json"

    def link(self) -> Link | None:
        if not self.path.exists():
            return None
        with self._lock():
            return self._read()

    def status(self) -> Status | None:
        if (link := self.link()) is None:
            return None
        waiting = sum(isinstance(it, Post) for it in link.outbox.waiting) + bool(link.in_flight)
        unsure = tuple(as_read(it.content) for it in link.outbox.unsure)
        return Status(link.trouble, not link.gone, tuple(link.topics), link.sent, waiting, unsure)

    @contextmanager
    def changing(self) -> Iterator[Link]:
        with self._lock():
            link = self._read()
            if link is None:
                raise MetanowError(
                    "no_webhook", "This campaign does not post to Discord. Give an address first."
                )
            before = _STORED.dump_json(link)
            yield link
            if _STORED.dump_json(link) != before:
                self._write(link)

    def connect(self, pasted: str, topics: Sequence[str]) -> None:
        """Post from now on. What was played before is not posted."""
        address, campaign = read_address(pasted), self.hosted.campaign
        link = Link(address, _checked(topics), read_feed(campaign, TABLE, None)["cursor"])
        with campaign.snapshot() as snapshot:
            link.outbox.say(snapshot.about.title, "Metanow will post this campaign’s news here.")
        with self._lock():
            self._write(link)

    def choose(self, topics: Sequence[str]) -> None:
        with self.changing() as link:
            link.topics = _checked(topics)
            link.outbox.keep_to(link.topics)

    def try_again(self, *, unsure: bool) -> None:
        """Stop waiting out an outage. With `unsure`, also send what may not have arrived."""
        with self.changing() as link:
            if unsure:
                link.outbox.send_again()
            if link.failures:
                link.not_before = 0

    def let_go(self) -> None:
        """Give up on what may not have arrived."""
        with self.changing() as link:
            link.outbox.unsure = []
            if not (link.gone or link.failures):
                link.fault = ""

    def disconnect(self) -> None:
        with self._lock():
            self.path.unlink(missing_ok=True)

    def gather(self) -> None:
        """Put the table's news in the outbox, and move the cursor past it, in one write."""
        if (before := self.link()) is None or before.gone:
            return
        news = read_feed(self.hosted.campaign, TABLE, before.cursor)
        with self.changing() as link:
            if link.id == before.id:
                link.outbox.take_in(news, link.topics)
                link.cursor = news["cursor"]

    @contextmanager
    def _lock(self) -> Iterator[None]:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock")):
                yield
        except OSError as fault:
            raise cannot_write(self.path, fault) from fault

    def _read(self) -> Link | None:
        try:
            return _STORED.validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return None
        except ValueError:  # Its message would quote the address.
            raise MetanowError(
                "bad_webhook", "The Discord settings are damaged. Give the address again."
            ) from None

    def _write(self, link: Link) -> None:
        write_file(self.path, _STORED.dump_json(link), replace=True)


def _checked(topics: Sequence[str]) -> list[str]:
    if unknown := [it for it in topics if it not in TOPICS]:
        raise MetanowError(
            "bad_field", f"There is no topic {quote(unknown[0])}. Pick {listed(TOPICS, 'or')}."
        )
    return [it for it in TOPICS if it in topics]
