"""The page that sets up posting to Discord."""

from metanow.hosting.discord.channel import topics_of
from metanow.screens.screen import Context, PageRequest, Part, Screen


def _discord(page: PageRequest) -> Context:
    return {"status": page.viewer.hosted.discord, "topics": topics_of(page.snapshot.about)}


PART = Part(screens=[Screen("discord", "host", "discord/discord.html", _discord)])
