"""What waits to be sent to a channel, and what has been."""

from dataclasses import dataclass, field

from metanow.hosting.discord.wording import messages, quoted
from metanow.views.feed.following import REMEMBERED, FeedItem, FeedReply
from metanow.views.feed.strands import NAMES

_POSTS_REMEMBERED = REMEMBERED * len(NAMES)
_WITHDRAWN = {
    "reveal": "The GM took back a reveal, so it has been removed.",
    "break": "A wave’s break was taken back, so it has been removed.",
    "previously": "The end of an evening was undone, so its “Previously…” has been removed.",
}


@dataclass(frozen=True)
class Post:
    """One message. If it tells of a feed's `item`, `if_withdrawn` is what to say once that goes."""

    content: str
    item: str = ""
    topic: str = ""
    if_withdrawn: str = ""


@dataclass(frozen=True)
class Removal:
    message: str


@dataclass(frozen=True)
class Posted:
    message: str
    item: str
    if_withdrawn: str


@dataclass
class Outbox:
    waiting: list[Post | Removal] = field(default_factory=list)
    posted: list[Posted] = field(default_factory=list)
    unsure: list[Post] = field(default_factory=list)
    """Discord may or may not have these, so only the host can have them sent again."""

    def say(self, heading: str, text: str) -> None:
        self.waiting += map(Post, messages(heading, text))

    def take_in(self, news: FeedReply, topics: list[str]) -> None:
        for item in news["withdrawn"]:
            self._withdraw(item)
        for it in news["items"]:
            if it["topic"] in topics:
                parts = messages(it["heading"], it["text"])
                about = it["id"], it["topic"], _if_withdrawn(it)
                self.waiting += (Post(part, *about) for part in parts)

    def keep_to(self, topics: list[str]) -> None:
        """Drop what waits and is no longer wanted."""
        wanted = ("", *topics)
        self.waiting = [it for it in self.waiting if isinstance(it, Removal) or it.topic in wanted]

    def note_posted(self, post: Post, message: str) -> None:
        if post.item:
            self.posted.append(Posted(message, post.item, post.if_withdrawn))
            del self.posted[:-_POSTS_REMEMBERED]

    def send_again(self) -> None:
        self.waiting[:0], self.unsure = self.unsure, []

    def _withdraw(self, item: str) -> None:
        """What never left is dropped. What may have been read is removed, and that is said."""
        posted = [it for it in self.posted if it.item == item]
        notes = {it.if_withdrawn for it in posted}
        notes |= {it.if_withdrawn for it in self.unsure if it.item == item}
        self.posted = [it for it in self.posted if it.item != item]
        self.unsure = [it for it in self.unsure if it.item != item]
        kept = [it for it in self.waiting if isinstance(it, Removal) or it.item != item]
        # A reveal that was a slip should not wait its turn to go.
        removals = [Removal(it.message) for it in posted]
        self.waiting = [*removals, *kept, *(Post(note) for note in notes if note)]


def _if_withdrawn(item: FeedItem) -> str:
    """A roll is quoted, so that a second try shows as one. A move just goes once it is made."""
    if item["topic"] == "dream":
        return f"The host undid this: ~~{quoted(item['text'])}~~"
    return _WITHDRAWN.get(item["topic"], "")
