"""Opening Metanow in the browser."""

from pathlib import Path

import click

from metanow.cli.finding import found
from metanow.cli.output import say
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
    )


COMMANDS = [serve]
