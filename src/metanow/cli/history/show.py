"""Printing history's replies."""

from pathlib import Path

from metanow.base.words import count, listed
from metanow.campaign.command import Reply
from metanow.cli.history.show_people import changes_words, show_here_and_now
from metanow.cli.output import heading, say, table
from metanow.cli.waves.show import spoken_again
from metanow.dates import Calendar, from_written
from metanow.rules.history.records import Threshold
from metanow.rules.history.stays import Visitor
from metanow.rules.history.wording import reads
from metanow.views.history import words
from metanow.views.history.journal import sentence_for
from metanow.views.history.people import reason_words
from metanow.views.history.stays import visitor_words

_QUESTIONS_SHOWN = 10
_MARKS = {"original": "", "changed": "changed", "in_question": "in question"}


def show_questions(campaign: Path, state: Reply) -> None:
    """Print the questions, for `metanow show`."""
    questions = state["questions"]
    heading("To decide")
    rows = ((it["id"], it["title"], it["state"], it["threshold"]) for it in questions)
    table(("id", "event", "state", "threshold"), list(rows)[:_QUESTIONS_SHOWN])
    if unlisted := questions[_QUESTIONS_SHOWN:]:
        say(f"And {len(unlisted):,} more.", indent=2, dim=True)
    say(f"{count(len(questions), 'question')}. `metanow questions` says why.", indent=2, dim=True)


def show_agenda(reply: Reply) -> None:
    if not reply["questions"]:
        say("Nothing to decide.")
    for it in reply["questions"]:
        heading(f"{it['id']}  {it['when']}: {it['title']} ({it['event']})")
        if it["state"] == "waiting":
            unsettled = (cause["title"] for cause in it["because"] if cause["unsettled"])
            say(f"Waits for: {listed(unsettled)}", indent=2, dim=True)
        else:
            _show_open(it)


def _show_open(it: Reply) -> None:
    say(f"So far: {reads(it['text'])}", indent=2)
    if it["standing"]:
        say(f"In the history of {listed(it['standing'])}.", indent=2)
    for life in it["lives"]:
        say(reason_words(life), indent=2)
    if it["changes"]:
        say(
            f"If it breaks, this goes unless you say it again: {changes_words(it['changes'])}.",
            indent=2,
        )
    if it["restores"]:
        say(f"What it needs is back. To restore it, revert it --to {it['restores']}.", indent=2)
    for cause in it["because"]:
        say(f"Because “{cause['title']}” changed.", indent=2)
        _show_change("was", cause["before"], "now", cause["after"])
    if not it["because"]:
        say("Because a strong wave passed a key event.", indent=2)
    threshold = Threshold(it["threshold"], it["strength"], it["inertia"])
    working = words.threshold_sum(threshold, it.get("cause_bonus", 0))
    say(f"{working} {words.odds(threshold)}", indent=2)
    if it["rolled"]:
        say(words.advice(it["rolled"], threshold.value), indent=2, fg="yellow")
    if "holding" in it:
        _show_holding(it["holding"])


def _show_holding(holding: Reply) -> None:
    if holding["must_roll"]:
        say("Roll the d10 before proposing an answer.", indent=2)
    if holding["priced"]:
        say("It breaks for free. Any other answer costs an Entanglement.", indent=2, fg="yellow")
    if holding["without"]:
        say(f"{words.how_still(holding['without'])} If it holds, say so with --text.", indent=2)


def _show_change(first: str, before: str | None, second: str, after: str | None) -> None:
    say(f"{first}: {reads(before)}", indent=4, dim=True)
    say(f"{second}: {reads(after)}", indent=4)


def _show_facts(facts: list[Reply]) -> None:
    rows = ((it["when"], it["id"], reads(it["text"]), _MARKS[it["status"]]) for it in facts)
    table(("date", "id", "what happened", ""), rows)


def show_world(reply: Reply) -> None:
    if reply["events"]:
        _show_facts(reply["events"])
    else:
        say("No event has happened by then.")


def show_events(reply: Reply) -> None:
    events = reply["events"]
    if not events:
        say('No events found. Add one with `metanow event add`, like "1931, the flood".')
        return
    rows = ((it["when"], it["id"], it["title"], _MARKS[it["status"]]) for it in events)
    table(("date", "id", "title", ""), rows)
    if reply["more"]:
        say(f"There are more. Go on with --after {events[-1]['id']}", dim=True)


def show_briefing(reply: Reply, calendar: Calendar) -> None:
    say(f"The world on {spoken_again(reply['date'], calendar)}", bold=True)
    if reply["cell_name"]:
        say(reply["cell_name"])
    show_here_and_now(reply["here_and_now"])
    _show_visitors(reply["visitors"], calendar)
    heading("What is different")
    for it in reply["differs"]:
        say(f"{it['when']}: {it['title']} ({it['id']})", indent=2)
        _show_change("remembered", it["remembered"], "here", it["text"])
    if not reply["differs"]:
        say("Nothing.", indent=2)
    if reply["coming"]:
        heading("Rewritten further back, and on its way")
    for it in reply["coming"]:
        say(f"{it['when']}: {it['title']} ({it['id']}), with wave {it['wave']}", indent=2)
        _show_change("here", it["text"], "coming", it["becomes"])
    if reply["latest"]:
        heading("The latest events")
        _show_facts(reply["latest"])
        _say_if_cut(reply)


def _say_if_cut(reply: Reply) -> None:
    if reply["more"]:
        say("There are earlier events. Raise --limit to list them.", indent=2, dim=True)


def _show_visitors(visitors: list[Reply], calendar: Calendar) -> None:
    if visitors:
        heading("Other travellers on this date")
    for it in visitors:
        left_on = from_written(it["left_on"], calendar) if it["left_on"] else None
        visitor = Visitor(it["name"], it["place"], it["day_of_stay"], it["earlier_self"], left_on)
        say(visitor_words(visitor, calendar), indent=2)


def show_event(event: Reply, calendar: Calendar) -> None:
    until = f" to {event['end']}" if event["end"] else ""
    say(f"{event['when']}{until}: {event['title']} ({event['id']})", bold=True)
    if event["key"]:
        say("A key event.", indent=2)
    for field in (
        "place",
        "tags",
        "cast",
        "causes",
        "life_causes",
        "needs",
        "needs_entities",
        "effects",
        "notes",
    ):
        if value := event[field]:
            label = field.replace("_", " ").capitalize()
            say(f"{label}: {value if isinstance(value, str) else listed(value)}", indent=2)
    for version in event["versions"]:
        heading(f"{version['id']}: {reads(version['text'])}")
        if version["changes"]:
            say(f"{changes_words(version['changes'])}.", indent=2)
        for it in (version, *version["questions"]):
            told = (it[field] for field in ("made", "by", "meta_day", "answer", "answered_on"))
            say(words.arose(*told), indent=2)
        if version["wiped_on"] is not None:
            say(f"Wiped on meta day {version['wiped_on']}.", indent=2)
        spans = [
            f"{spoken_again(s['first'], calendar)} to {spoken_again(s['last'], calendar)}"
            for s in version["remembered"]
        ]
        say(f"Remembered from {listed(spans)}." if spans else "Nobody lives in it.", indent=2)


def show_journal(reply: Reply, calendar: Calendar) -> None:
    if not reply["lines"]:
        say("The journal begins with their first jump.")
        return
    if reply["left_with"]:
        heading(f"The history they left with: its last {count(len(reply['left_with']), 'event')}")
        rows = ((it["when"], it["text"], _here(it)) for it in reply["left_with"])
        table(("date", "they remember", "but here"), rows)
        _say_if_cut(reply)
    heading("Since then")
    lines = ((it["meta_day"], _line(it, calendar), _here(it["memory"])) for it in reply["lines"])
    table(("day", "journal", "but here"), lines)


def _line(line: Reply, calendar: Calendar) -> str:
    memory = line["memory"]
    told = (memory["title"], memory["when"], memory["text"]) if memory else None
    return sentence_for(
        line["what"], from_written(line["date"], calendar), told, calendar, line["lived_by"]
    )


def _here(memory: Reply | None) -> str:
    here = memory and memory["here"]
    return reads(here["text"]) if here and not here["agrees"] else ""
