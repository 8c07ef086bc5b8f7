"""Posting to Discord."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from metanow.base.errors import MetanowError
from metanow.base.words import count
from metanow.cli.finding import campaign_argument, open_campaign
from metanow.cli.output import print_json, say, wants_json
from metanow.cli.shell import data_folder, group

if TYPE_CHECKING:
    from metanow.hosting.discord.channel import Channel

_SECONDS_BETWEEN_TRIES = 0.25
_TOPICS = "reveal, dream, move, break or previously"


@group("discord", example="metanow discord show chase")
def discord() -> None:
    """Post what the table screen may show to a Discord channel."""


@discord.command("connect", example="metanow discord connect chase --post reveal")
@campaign_argument
@click.option(
    "--post", "topics", multiple=True, metavar="TOPIC", help=f"Only {_TOPICS}. Repeatable."
)
def connect(campaign: Path, topics: tuple[str, ...]) -> None:
    """Give a channel's webhook address, and post from now on.

    The address is asked for, or read from the input, so that no shell's history keeps it.
    """
    from metanow.hosting.discord.channel import TOPICS

    with _channel(campaign) as channel:
        if sys.stdin.isatty():
            address = click.prompt("The webhook’s address", hide_input=True, err=True)
        else:
            address = sys.stdin.readline()
        channel.connect(address, topics or [*TOPICS])
        _show(channel)


@discord.command("choose", example="metanow discord choose chase reveal previously")
@campaign_argument
@click.argument("topics", nargs=-1, required=True)
def choose(campaign: Path, topics: tuple[str, ...]) -> None:
    """Say what is posted: any of reveal, dream, move, break and previously."""
    with _channel(campaign) as channel:
        channel.choose(topics)
        _show(channel)


@discord.command("show", example="metanow discord show chase")
@campaign_argument
def show(campaign: Path) -> None:
    """Say what is posted, and whether that is working."""
    with _channel(campaign) as channel:
        _show(channel)


@discord.command("post", example="metanow discord post chase")
@campaign_argument
@click.option("--again", is_flag=True, help="Also send what may not have arrived.")
def post(campaign: Path, again: bool) -> None:
    """Post the news now. While the campaign is open in the browser, that happens by itself."""
    from metanow.server.discord.poster import Poster

    with _channel(campaign) as channel, closing(Poster(channel)) as poster:
        channel.try_again(unsure=again)
        while True:
            worked, link = poster.step(), channel.link()
            if link and (link.gone or link.failures) and not worked:
                raise MetanowError("not_posted", link.trouble)
            if not (worked or (link and link.outbox.waiting)):
                break
            time.sleep(0 if worked else _SECONDS_BETWEEN_TRIES)
        _show(channel)


@discord.command("disconnect", example="metanow discord disconnect chase")
@campaign_argument
def disconnect(campaign: Path) -> None:
    """Stop posting, and forget the address."""
    with _channel(campaign) as channel:
        channel.disconnect()
        _show(channel)


@contextmanager
def _channel(campaign: Path) -> Iterator["Channel"]:
    from metanow.hosting.discord.channel import Channel
    from metanow.hosting.hosted import HostedCampaign
    from metanow.hosting.keys import Keys

    folder = data_folder()
    with open_campaign(campaign) as opened, closing(Keys(folder)) as keys:
        yield Channel(folder, HostedCampaign(folder.name_of(campaign), opened, keys))


def _show(channel: "Channel") -> None:
    status = channel.status()
    if wants_json():
        print_json({"ok": True, "discord": status and asdict(status)})
    elif status is None:
        say("This campaign does not post to Discord.")
    else:
        say(f"Topics: {', '.join(status.topics) or 'none'}.")
        say(f"{count(status.sent, 'post')} sent, and {status.waiting} waiting.")
        if status.trouble:
            say(status.trouble)
        for content in status.unsure:
            say(content, indent=2)


COMMANDS = [discord]
