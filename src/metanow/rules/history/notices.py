"""What people notice of a version: the signs of it that can be told without its causes."""

from metanow.base.draft import Draft
from metanow.base.edits import edit
from metanow.base.names import quote
from metanow.base.records import View
from metanow.rules.history.records import EVENTS, ORIGINAL, VERSIONS, Event, Version
from metanow.rules.history.versions import settled, text_of, version_of, versions_of


def notice_of(view: View, event: Event, version: Version) -> str:
    """Return the line of the version that this reads as. A bend with none has its outcome's."""
    words, outcome = version.reads_as, settled(view, version).outcome
    if (own := _own_notice(view, event, words)) or outcome in (words, event.nothing):
        return own
    return _own_notice(view, event, outcome)


def _own_notice(view: View, event: Event, number: int) -> str:
    return event.notice if number == ORIGINAL else version_of(view, event.id, number).notice


def first_that_happened(view: View, event: Event) -> Version:
    told = (it for it in versions_of(view, event) if text_of(view, event, it) is not None)
    return next(told, Version(event.id))


def set_notice(draft: Draft, event: Event, version: Version, notice: str) -> None:
    """Give the line to a version, and so to all that read as it does."""
    subject = f"the event {quote(event.title)}"
    if version.reads_as == ORIGINAL:
        edit(draft, EVENTS, event, subject, notice=notice)
    else:
        edit(draft, VERSIONS, version_of(draft, event.id, version.reads_as), subject, notice=notice)
