"""The words of a journal. They come from its own lines alone, so a player may read them."""

from metanow.dates import Day, spoken
from metanow.rules.history.journals import JournalEntry

_SENTENCES = {
    "began": "Began on {date}.",
    "jumped": "Jumped to {date}.",
    "settled": "Settled in the present on {date}.",
    "transformed": "Transformed on {date}, when a wave broke.",
    "did": "Did this: {text}",
    "kept": "Kept this deed: {text}",
    "saw": "Saw: {text}",
    "learned": "Learned of {when}: {text}",
}


def line_sentence(line: JournalEntry) -> str:
    it = line.memory
    return sentence_for(line.what, line.date, (it.title, it.date, it.text) if it else None)


def sentence_for(what: str, day: Day, event: tuple[str, str, str | None] | None) -> str:
    """`event` is the title, date and text of the event that the line speaks of, if any."""
    title, when, text = event or ("", "", "")
    told = f"“{title}” did not happen." if text is None else text
    return _SENTENCES[what].format(date=spoken(day), when=when, text=told)
