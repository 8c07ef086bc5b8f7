"""Real dice at the command line: typed in advance, or asked for one at a time."""

import re

import click

from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.campaign.command import Reply
from metanow.campaign.opened import OpenCampaign
from metanow.cli.output import printable
from metanow.cli.shell import F

_HOW = "Type each face. Type b to take one back, or r to have Metanow roll the rest."


def dice_options(function: F) -> F:
    """Hand the command `dice`, `roll_rest` and `ask_dice`, for it to pass on to `play`."""
    for option in (
        click.option("--ask-dice", is_flag=True, default=None, help="Ask for each real die."),
        click.option(
            "--roll-rest", is_flag=True, default=None, help="Roll once the faces run out."
        ),
        click.option(
            "--dice", metavar="FACES", callback=_faces, help="Faces of real dice, like 1,4,5."
        ),
    ):
        function = option(function)
    return function


def send_asking(campaign: OpenCampaign, line: Reply) -> Reply:
    """Send a command again with each face that is typed, until it has all the dice it needs."""
    faces = list(line.get("dice", ()))
    with campaign.snapshot() as snapshot:
        line = {**line, "seen": snapshot.revision}
    _tell(_HOW)
    while True:
        try:
            return campaign.send({**line, "dice": faces})
        except MetanowError as refusal:
            if refusal.code != "needs_die":
                raise
            answer = _ask(refusal.message.removesuffix("."), refusal.details["sides"])
        if isinstance(answer, int):
            faces.append(answer)
        elif answer == "back":
            del faces[-1:]
        else:
            line["roll_rest"] = True


def _ask(question: str, sides: int) -> int | str:
    answers: dict[str, int | str] = {str(face): face for face in range(1, sides + 1)}
    answers |= {"b": "back", "back": "back", "r": "rest", "rest": "rest"}
    if sides == 10:
        answers["0"] = 10
    while True:
        typed = click.prompt(printable(question), prompt_suffix=" > ", err=True).strip().lower()
        if typed in answers:
            return answers[typed]
        _tell(f"A d{sides} has no face {quote(typed)}. {_HOW}")


def _tell(text: str) -> None:
    click.echo(text, err=True)


def _faces(_ctx: click.Context, _param: click.Parameter, typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    words = typed.replace(",", " ").split()
    if not all(re.fullmatch("[0-9]{1,3}", word) for word in words):
        raise click.BadParameter(f"{quote(typed)} is not a list of faces. Type them like 1,4,5.")
    return [int(word) for word in words]
