"""Opening Metanow in the browser, for the host or for a GM."""

from contextlib import closing
from pathlib import Path

import click

from metanow.base.errors import MetanowError
from metanow.cli.finding import campaign_argument, found, open_campaign
from metanow.cli.output import print_json, say, wants_json
from metanow.cli.shell import USUAL_PORT, chosen, command, data_folder, serving_options


@command("serve", example="metanow serve\nmetanow serve chase --lan", json=False)
@click.argument("campaign", required=False, callback=found)
@serving_options
def serve(campaign: Path | None) -> None:
    """Open Metanow in your browser, as `metanow` alone does.

    It runs until you press Ctrl-C. The link that it prints makes whoever holds it the host, so
    keep it to yourself. If Metanow is already running, that one is opened.
    """
    from metanow.server.launch import launch

    launch(
        data_folder(),
        campaign=campaign,
        port=USUAL_PORT if chosen("--port") is None else chosen("--port"),
        lan=bool(chosen("--lan")),
        browser=not chosen("--no-browser"),
        say=say,
        internet=bool(chosen("--internet")),
    )


@command(
    "gm-link",
    example="metanow gm-link chase --at https://club.example\nmetanow gm-link chase --take-back",
)
@campaign_argument
@click.option(
    "--at", metavar="ADDRESS", help="Where the GM reaches Metanow. [default: METANOW_PUBLIC_URL]"
)
@click.option("--take-back", is_flag=True, help="End the link, and make no other.")
def gm_link(campaign: Path, at: str | None, take_back: bool) -> None:
    """Hand one campaign to a GM by a link, or take it back.

    The link gives that campaign's GM screens and its invitation, and nothing else. Making one ends
    the campaign's earlier link.
    """
    from metanow.hosting.reach import public_url
    from metanow.hosting.site import Site

    base = (at or public_url() or "").rstrip("/")
    if not (take_back or base.startswith(("http://", "https://"))):
        raise MetanowError(
            "bad_address",
            "Say where the GM reaches Metanow, such as --at http://192.168.1.20:8642. "
            "Or make the link on the campaign’s Invite page, which knows the address.",
        )
    with closing(Site(data_folder(), USUAL_PORT)) as site:
        open_campaign(campaign, upgrade=False).close()
        hosted = site.registry.hosted(site.registry.register(campaign))
        if take_back:
            link, said = None, site.gm_links.take_back(hosted)
        else:
            link = f"{base}/gm/{site.gm_links.make(hosted)}"
            said = f"Whoever holds this link runs the campaign, so keep it from players:\n{link}"
    if wants_json():
        print_json({"ok": True, "link": link})
    else:
        say(said)


COMMANDS = [serve, gm_link]
