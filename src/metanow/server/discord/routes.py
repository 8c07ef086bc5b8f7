"""What the Discord page's buttons do. None of them waits for Discord."""

from typing import Literal

from fastapi import APIRouter

from metanow.campaign.checking import checked
from metanow.campaign.command import Fields, Reply
from metanow.hosting.discord.channel import Channel
from metanow.server.access import CAMPAIGN, Owning
from metanow.server.bodies import Json

router = APIRouter()


class DiscordChange(Fields):
    action: Literal["connect", "choose", "try_again", "let_go", "disconnect"]
    address: object = ""  # Checked later, by code that does not quote it.
    topics: tuple[str, ...] = ()


@router.post(CAMPAIGN + "/change-discord")
def change_discord(viewer: Owning, body: Json) -> Reply:
    change = checked(DiscordChange, body)
    channel, said = Channel(viewer.site.registry.folder, viewer.hosted), None
    match change.action:
        case "connect":
            channel.connect(str(change.address), change.topics)
        case "choose":
            channel.choose(change.topics)
            said = "Saved."
        case "try_again":
            channel.try_again(unsure=True)
        case "let_go":
            channel.let_go()
        case "disconnect":
            channel.disconnect()
    viewer.hosted.show_discord(channel.status())
    again = {"go": "discord"} if change.action in ("connect", "disconnect") else {}
    return {"ok": True, "said": said, **again}
