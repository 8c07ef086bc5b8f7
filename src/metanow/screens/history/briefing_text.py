"""A briefing as plain text, to be copied."""

from collections.abc import Iterator

from metanow.dates import Calendar, spoken
from metanow.rules.history.records import Event
from metanow.rules.history.wording import reads
from metanow.rules.waves.records import Traveller
from metanow.screens.screen import Context


def briefing_text(brief: Context, traveller: Traveller | None, calendar: Calendar) -> str:
    """It holds what the screen shows of the world, and none of the GM's notes on what is coming."""
    before, most = "They recall" if traveller else "At first", brief["most_changes"]

    def titled(event: Event) -> str:
        return f"{spoken(event.date, calendar)}, {event.title}"

    sections = {
        "Here and now": _people(brief, before),
        "Travellers on this date": brief["visitors"],
        "Not as they remember it" if traveller else "Not as it first was": (
            f"{titled(it.fact.event)}\n  {before}: {reads(it.remembered)}"
            f"\n  Here: {reads(it.fact.text)}"
            for it in brief["differs"][:most]
        ),
        "What people here remember, latest first": (
            titled(it.event) + ("" if it.text == it.event.title else f": {reads(it.text)}")
            for it in brief["latest"] or ()
        ),
    }
    top = f"The world on {spoken(brief['date'], calendar)}", brief["age"]
    blocks = ["\n".join(filter(None, top))]
    for heading, lines in sections.items():
        if listed := [f"- {line}" for line in lines]:
            blocks.append("\n".join([heading, *listed]))
    return "\n\n".join(blocks)


def _people(brief: Context, before: str) -> Iterator[str]:
    for it in brief["people"][: brief["most_changes"]]:
        otherwise = f" ({before.lower()}: {it.otherwise})" if it.otherwise else ""
        yield f"{it.entity.name}: {'; '.join(part.words for part in it.phrases)}{otherwise}"
