"""A dialog made from a command's own fields, for one that needs no template of its own.

    ui.opens("Remind me…", "command", do="add_reminder", heading="Remind me", button="Set it")

Any of the command's fields that the button gives, such as `who`, are sent and not asked for.
"""

from metanow.campaign.command import Rolling
from metanow.campaign.meanings import fields_of
from metanow.campaign.protocol import line_named
from metanow.screens.screen import Context, PageRequest, Screen


def _command(page: PageRequest) -> Context:
    shape = line_named(page.text("do"))
    fields = [it for it in fields_of(shape) if it.kind != "table"]
    given = {it.name: page.text(it.name) for it in fields if page.text(it.name)}
    return {
        "given": given,
        "asked": [it for it in fields if it.name not in given],
        "zip": zip,
        "rolls": issubclass(shape, Rolling),
    }


COMMAND_DIALOG = Screen("command", "host", "command.html", _command)
