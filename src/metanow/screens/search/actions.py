"""Every action that the search box finds. A new one is one more line of `ACTIONS`.

An action is offered only where its screen or its command belongs to the game. A label with
`{traveller}` or `{dreamer}` in it is offered once for each of them, who is passed as `who`.
The host's tabs are found without being listed.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from metanow.base.records import View
from metanow.dates import calendar_of
from metanow.hosting.reach import public_url
from metanow.rules.history.entities.names import has_entities

When = Callable[[View], bool]


def _always(_: View) -> bool:
    return True


def _own_calendar(view: View) -> bool:
    return not calendar_of(view).earthly


def _no_public_url(_: View) -> bool:
    return not public_url()


@dataclass(frozen=True)
class Action:
    """`target` is a screen or a command, and `also` has other words that people may look for."""

    kind: Literal["dialog", "page", "command"]
    label: str
    target: str
    also: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    when: When = _always
    for_guests: bool = True


def dialog(label: str, screen: str, also: str = "", when: When = _always, **query: str) -> Action:
    return Action("dialog", label, screen, also, query, when)


def page(label: str, screen: str, also: str = "", when: When = _always, **query: str) -> Action:
    return Action("page", label, screen, also, query, when)


def command(label: str, verb: str, also: str = "", when: When = _always, **fields: str) -> Action:
    return Action("command", label, verb, also, fields, when)


def form(label: str, verb: str, button: str, also: str = "", when: When = _always) -> Action:
    """A dialog that is made from the command's own fields."""
    return dialog(f"{label}…", "command", also, when, do=verb, heading=label, button=button)


def host_alone(action: Action) -> Action:
    """Keep an action from whoever came by a GM's link."""
    return replace(action, for_guests=False)


ACTIONS = [
    command("Next day", "next_day", "advance night tomorrow"),
    dialog("Skip ahead…", "skip", "days fast forward wait"),
    command("Undo", "undo", "take back mistake"),
    command("Redo", "redo"),
    command("Pause play", "pause", "break stop"),
    dialog("Jot a scene note…", "add-note", "write remember"),
    page("Scene notes", "own-notes", "jotted"),
    dialog("End the evening…", "end-evening", "session finish backup"),
    page("Previously…", "previously", "recap summary last session evening"),
    dialog("Jump {traveller}…", "jump", "travel move"),
    dialog("Brief {traveller}", "briefing", "briefing here and now"),
    dialog("A deed by {traveller}…", "deed", "change history"),
    command("An attempt by {traveller}", "attempt"),
    dialog("The journal of {traveller}", "journal", "memory remember"),
    page("History as seen from {traveller}", "history", "world", seen_from="{traveller}"),
    dialog("Secrets and detector of {traveller}…", "secrets"),
    dialog("A plan for {traveller}…", "plan", "rival goal steps villain"),
    dialog("Make a wave arrive…", "hurry", "hurry pace sooner faster"),
    dialog("Edit {traveller}…", "edit-traveller", "rename machine range place remove delete"),
    dialog("Split {traveller}…", "split", "party half divide"),
    dialog("Rejoin {traveller} to a party…", "rejoin", "merge together"),
    dialog("Correct the sheet of {dreamer}…", "edit-dreamer", "edit"),
    dialog("Add a traveller…", "edit-traveller", "new party"),
    dialog("Countdown…", "set-countdown", "clock timer deadline"),
    dialog("Add a dreamer…", "add-dreamer", "new player"),
    dialog("Add an event…", "edit-event", "new"),
    dialog("Add a person or place…", "edit-person", "new character group thing"),
    page("People and places", "people", "characters who is alive dead rules ruler loose ends"),
    page("Lifelines…", "timescape", "picture lives", has_entities, choose="lifelines"),
    page("Questions to decide", "decide", "answer pending"),
    page("The world on a date", "history", "seen from", seen_from="present"),
    page("Changed events", "history", "different", only="changed"),
    dialog("Reveal something…", "reveal", "show tell players"),
    dialog("Handouts and drafts…", "prepared", "prepare outcome letter clue"),
    dialog("Add a handout…", "handout", "new letter clue"),
    dialog("Give me a prompt…", "prompts", "idea stuck tables accident bend"),
    form("Remind me", "add_reminder", "Set the reminder", "reminder alarm"),
    dialog("Waves and cells…", "overrides", "overrides strength inertia"),
    dialog("Add a wave…", "edit-wave", "new"),
    dialog("Add a cell…", "edit-cell", "new era inertia"),
    dialog("The ends of time…", "edit-timescape", "present past boundary"),
    dialog("Diverge or converge…", "diverge", "roll"),
    dialog("Exact odds…", "odds", "chance probability"),
    dialog("Look at an earlier day…", "pick-day", "back yesterday"),
    dialog("How to read the picture…", "picture-key", "key legend help"),
    page("Set the story up", "beginning", "opening bonds story questions guided"),
    dialog("A bond for {dreamer}…", "bond", "name change lose"),
    dialog("How to play…", "how-to-dream", "help rules dream"),
    page("GM’s sheet, to print", "gm-sheet", "paper"),
    dialog("House rules…", "rules", "settings options"),
    dialog("Names in the calendar…", "calendar-names", "rename month era weekday", _own_calendar),
    dialog("Title and notes…", "notes", "rename campaign"),
    dialog("Play Joined, with a GM or without…", "become-joined", "dreamers timescape"),
    host_alone(
        dialog(
            "Invite over the internet…",
            "go-public",
            "online remote friends far away tunnel cloudflare",
            _no_public_url,
            then="invite",
        )
    ),
    host_alone(dialog("The GM’s link…", "gm-link", "gms gm's tablet another hand over take back")),
    host_alone(page("Post to Discord…", "discord", "webhook channel chat online")),
    dialog("Import events…", "import", "spreadsheet csv timeline obsidian vault"),
    dialog("Export…", "export", "save download recap scenario spreadsheet obsidian foundry"),
]
