"""The words of a journal. They come from its own lines alone, so a player may read them."""

from metanow.dates import Calendar, Day, spoken, with_names
from metanow.rules.history.journals import JournalEntry
from metanow.rules.history.wording import reads_with_title

_SENTENCES = {
    "began": "Began on {date}.",
    "jumped": "Jumped to {date}.",
    "settled": "Settled in the present on {date}.",
    "transformed": "Transformed on {date}, when a wave broke.",
    "split": "The party split on {date}.",
    "rejoined": "The party rejoined on {date}.",
    "did": "Did this: {text}",
    "kept": "Kept this deed: {text}",
    "saw": "Saw: {text}",
    "learned": "Learned of {when}: {text}",
}


def line_sentence(line: JournalEntry, calendar: Calendar) -> str:
    it = line.memory
    event = (it.title, it.date, it.text) if it else None
    return sentence_for(line.what, line.date, event, calendar, line.lived_by)


def sentence_for(
    what: str,
    day: Day,
    event: tuple[str, str, str | None] | None,
    calendar: Calendar,
    lived_by: str = "",
) -> str:
    """`event` is the title, date and text of the event that the line speaks of, if any."""
    title, when, text = event or ("", "", "")
    told = reads_with_title(title, text)
    when = with_names(when, calendar)
    words = _SENTENCES[what].format(date=spoken(day, calendar), when=when, text=told)
    return f"({lived_by}) {words}" if lived_by else words
