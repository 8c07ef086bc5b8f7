"""Printing the replies about people and places."""

from typing import cast

from metanow.base.words import count, listed
from metanow.campaign.command import Reply
from metanow.campaign.entities.reply_types import ChangeState, ComparedEntity, UsesState
from metanow.cli.output import heading, say, table
from metanow.rules.history.entities.happenings import NamedChange
from metanow.views.history.entities import change_words
from metanow.views.history.people import memory_words, reason_words, standing_words


def changes_words(changes: list[ChangeState]) -> str:
    return "; ".join(change_words(NamedChange(**it)) for it in changes)


def show_entities(reply: Reply) -> None:
    if not reply["entities"]:
        say("Nobody found. Add a person or a place with `metanow people add`.")
        return
    rows = ((it["name"], it["kind"], standing_words(it)) for it in reply["entities"])
    table(("name", "kind", "how they stand"), rows)


def show_here_and_now(compared: list[ComparedEntity]) -> None:
    if compared:
        heading("Here and now")
    for it in compared:
        remembered = f" (remembered: {words})" if (words := memory_words(it)) else ""
        say(f"{it['name']}: {standing_words(it)}{remembered}", indent=2, bold=bool(remembered))


def show_entity(reply: Reply) -> None:
    aliases = f", also called {listed(reply['aliases'])}" if reply["aliases"] else ""
    say(f"{reply['name']} ({reply['kind']}){aliases}", bold=True)
    if reply["notes"]:
        say(f"Notes: {reply['notes']}", indent=2)
    for life in reply["lives"]:
        spans = listed(f"{it['first']} to {it['last']}" for it in life["remembered"])
        heading(f"As remembered from {spans}")
        for it in life["milestones"]:
            doubt = " (in question)" if it["in_question"] else ""
            say(f"{it['when']}: {changes_words(it['changes'])}{doubt} ({it['id']})", indent=2)
        say(f"By the end of that time: {standing_words(life['stands'])}.", indent=2)
    heading("What depends on them")
    show_uses(reply["uses"])


def show_uses(uses: UsesState) -> None:
    told = {
        "featured_in": "Featured in",
        "begun_or_ended_by": "Begun or ended by",
        "stated_in": "Facts stated in",
        "named_as_value_in": "Named by facts in",
        "needed_by": "Needed by",
    }
    for key, words in told.items():
        if ids := cast(dict[str, list[str]], uses)[key]:
            say(f"{words} {count(len(ids), 'event')}: {', '.join(ids)}", indent=2)
    if uses["questions"]:
        say(f"{count(uses['questions'], 'question')} on those events.", indent=2)
    if not uses["featured_in"]:
        say("No event features them.", indent=2)


def show_loose_ends(reply: Reply) -> None:
    if not reply["loose_ends"]:
        say("There are no loose ends.")
    for it in reply["loose_ends"]:
        event, doubt = it["event"], " It is in question." if it["in_question"] else ""
        say(f"{event['when']}: {event['title']} ({event['id']}). {reason_words(it)}{doubt}")


def show_labels(reply: Reply) -> None:
    if not reply["labels"]:
        say("No event has a tag or a place that is not somebody’s name already.")
        return
    table(
        ("label", "is a", "events"),
        ((it["label"], it["field"], it["events"]) for it in reply["labels"]),
    )


def show_preview(reply: Reply) -> None:
    say("Nothing has been changed. This is what it would do.", dim=True)
    if reply["new_entities"]:
        say(f"New: {listed(it['name'] for it in reply['new_entities'])}.")
    for key, lead in (("added", "Now"), ("kept", "Still"), ("dropped", "No longer so")):
        if reply["changes"][key]:
            say(f"{lead}: {changes_words(reply['changes'][key])}.")
    if reply["puts_in_question"]:
        heading("It puts in question")
        table(
            ("date", "id", "title"),
            ((it["when"], it["id"], it["title"]) for it in reply["puts_in_question"]),
        )
    if reply["dependents"]:
        heading("With --all-dependents, these fall")
        rows = (
            (
                it["when"],
                it["id"],
                listed([*it["causes"], *it["entities"]]),
                "falls anyway" * it["falls_anyway"],
            )
            for it in reply["dependents"]
        )
        table(("date", "id", "depends on", ""), rows)
