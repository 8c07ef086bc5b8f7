"""Keeping history true to the list of dreams, when one is corrected or replaced."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.records import View, compound
from metanow.rules.dream.records import Dream
from metanow.rules.history import journals
from metanow.rules.history.books import books_from
from metanow.rules.history.deeds import as_title, wipe
from metanow.rules.history.events import event_of
from metanow.rules.history.offering import announce
from metanow.rules.history.records import DEEDS, EVENTS, VERSIONS, Deed, Version
from metanow.rules.history.revising import revise
from metanow.rules.history.versions import version_of
from metanow.rules.joined.aiming import in_history
from metanow.rules.joined.records import DREAMT, Dreamt


def mend(draft: Draft, before: Dream, after: Dream) -> None:
    """No happening names the event, since the dreamers are told of corrections."""
    found = _deed_of(draft, after)
    if found is None:
        return
    dreamt, deed = found
    if after.text != before.text:
        was, text = (in_history(it.text, dreamt.signed) for it in (before, after))
        _reword(draft, deed, was, text)
    if after.superseded and not before.superseded:
        _take_out(draft, dreamt, deed)
    elif before.superseded and not after.superseded and not after.wiped:
        _bring_back(draft, dreamt, deed)


def _deed_of(view: View, dream: Dream) -> tuple[Dreamt, Deed] | None:
    """A dream has none if it is older than the timescape, or the host has removed its event."""
    dreamt = next((it for it in view.scan(DREAMT) if it.dream == dream.id), None)
    deed = view.get(DEEDS, str(dreamt.deed)) if dreamt else None
    return (dreamt, deed) if dreamt and deed else None


def _reword(draft: Draft, deed: Deed, was: str, text: str) -> None:
    draft.put(VERSIONS, replace(version_of(draft, deed.event, deed.version), text=text))
    event = event_of(draft, deed.event)

    def retitled(title: str) -> str:
        return as_title(text) if event.brought_about and title == as_title(was) else title

    draft.put(EVENTS, replace(event, title=retitled(event.title)))
    memory = draft.get(journals.LATEST, compound(deed.traveller, event.id))
    if memory and memory.words == deed.version:
        draft.put(journals.LATEST, replace(memory, title=retitled(memory.title), text=text))


def _take_out(draft: Draft, dreamt: Dreamt, deed: Deed) -> None:
    """The table has agreed that it no longer holds, so it leaves every history at once."""
    event, done = event_of(draft, deed.event), version_of(draft, deed.event, deed.version)
    books = books_from(draft, event.day)
    held = [book.wave.id for book in books if book.version(event.id).outcome == done.outcome]
    draft.put(DREAMT, replace(dreamt, taken_from=tuple(held)))
    raised: list[Version] = []
    for book in books:
        raised += wipe(book, [replace(deed, withdrawn=True)])
    announce(draft, raised)
    # A later deed over it may be wiped in its turn, and must not uncover this one.
    for version in draft.all(VERSIONS, compound(event.id)):
        if version.made == "deed" and version.beneath == done.number:
            draft.put(VERSIONS, replace(version, beneath=done.beneath))


def _bring_back(draft: Draft, dreamt: Dreamt, deed: Deed) -> None:
    """If the waves that held it have all gone, it starts out again from its own date."""
    event, done = event_of(draft, deed.event), version_of(draft, deed.event, deed.version)
    books = books_from(draft, event.day)
    draft.put(DEEDS, replace(deed, wiped_on=None, withdrawn=False))
    raised: list[Version] = []
    for book in [it for it in books if it.wave.id in dreamt.taken_from] or books[:1]:
        raised += revise(book, [(event, done)])
    announce(draft, raised)
