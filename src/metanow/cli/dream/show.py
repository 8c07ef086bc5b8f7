"""Dream's part of `metanow show`."""

from pathlib import Path

from metanow.base.words import count, listed
from metanow.campaign.command import Reply
from metanow.campaign.dream.command import TASKS
from metanow.cli.output import heading, say, table
from metanow.rules.dream.records import ATTRIBUTES, MARK_OF, MENACES
from metanow.views.dream.countdown import time_left

_NUMBERS = (*ATTRIBUTES, *MENACES)


def show_dream(campaign: Path, state: Reply) -> None:
    dream = state["dream"]
    _show_dreamers(dream["dreamers"])
    if dream["dreams"]:
        heading("Dreams")
        rows = ((it["id"], it["who"], it["text"], _struck(it)) for it in dream["dreams"])
        table(("Id", "Dreamer", "Dream", ""), rows)
    if proposal := dream["proposal"]:
        heading("On the table")
        what = f"a journey to {proposal['to']}." if "to" in proposal else f"“{proposal['text']}”"
        say(f"{proposal['who']}: {what}", indent=2)
        say(f"Waiting for {listed(dream['waiting_for'])} to {TASKS[dream['stage']]}.", indent=2)
    if countdown := dream["countdown"]:
        heading(f"{countdown['name']}: {time_left(countdown['left'], countdown['runs_on'])}.")
    if dream["ending_suggested"]:
        heading("Half the dreamers have left play. This may be the story's end.")
    if dream["paused"]:
        heading("Play is paused.")


def _show_dreamers(dreamers: list[Reply]) -> None:
    heading("Dreamers")
    if not dreamers:
        say("None yet. Make one with `metanow dreamer add`.", indent=2)
        return
    table(
        ("Name", *(key.title() for key in _NUMBERS), "Status", "At"),
        ((it["name"], *(it[key] for key in _NUMBERS), _status(it), it["at"]) for it in dreamers),
    )
    for dreamer in dreamers:
        for mark in MARK_OF.values():
            noun = mark.replace("_", " ")
            for text in dreamer[f"{mark}s"]:
                say(f"{dreamer['name']}, {noun}: {text}", indent=2)
            if owed := dreamer["owes"][mark]:
                say(f"{dreamer['name']} owes {count(owed, noun)}.", indent=2)


def _status(dreamer: Reply) -> str:
    return f"{dreamer['status']}{', sitting out' if dreamer['sitting_out'] else ''}"


def _struck(dream: Reply) -> str:
    reasons = {"replaced": dream["superseded"], "wiped": dream["wiped"]}
    return listed(reason for reason, applies in reasons.items() if applies)
