"""The screens for what a GM prepares: drafts, what people notice, handouts and key events."""

from collections.abc import Sequence
from itertools import islice

from metanow.base.records import View
from metanow.campaign.about import WITH_TIMESCAPE
from metanow.campaign.waves.command import read_place
from metanow.dates import calendar_of
from metanow.rules.history.books import Book
from metanow.rules.history.breaks import book_of
from metanow.rules.history.drafts import DRAFTS, EventDraft, drafts_of, find_draft
from metanow.rules.history.entities.changes import named_changes
from metanow.rules.history.events import event_of, events_between, find_event, in_order
from metanow.rules.history.happenings import HistoryAsserted
from metanow.rules.history.notices import notice_of
from metanow.rules.history.versions import find_version, text_of
from metanow.rules.history.world import fact
from metanow.rules.players.handouts import HANDOUTS, find_handout
from metanow.rules.players.read_aloud import noticed
from metanow.rules.players.reveals import REVEALS
from metanow.rules.waves.timescape import cell_at, find_wave
from metanow.screens.screen import Context, PageRequest, Part, screens_in
from metanow.views.history.entities import change_words
from metanow.views.prepared import invitations
from metanow.views.report import report

_KEY_EVENTS_LISTED = 12


def _draft(page: PageRequest) -> Context:
    view = page.view
    found = find_draft(view, page.text("id")) if page.text("id") else None
    event = event_of(view, found.event) if found else find_event(view, page.text("event"))
    return {"event": event, "draft": found}


def _notice(page: PageRequest) -> Context:
    view, event = page.view, find_event(page.view, page.text("id"))
    version = find_version(view, event, page.text("version") or "original")
    return {"event": event, "version": version, "text": text_of(view, event, version)}


def _prepared(page: PageRequest) -> Context:
    view, handouts = page.view, page.view.all(HANDOUTS)
    # A reveal of an event or a person may have a handout’s name, but it has items too.
    revealed = {it.copy.title for it in view.scan(REVEALS) if not it.copy.items} if handouts else ()
    events = in_order(view, {it.event for it in view.scan(DRAFTS)})
    return {
        "handouts": [(it, it.name in revealed) for it in handouts],
        "drafted": [(event, drafts_of(view, event)) for event in events],
    }


def _handout(page: PageRequest) -> Context:
    return {"handout": find_handout(page.view, page.text("id")) if page.text("id") else None}


def _key_events(page: PageRequest) -> Context:
    view, wave = page.view, find_wave(page.view, page.text("wave"))
    first = read_place(view, page.text("first")) if page.text("first") else wave.origin
    book = Book(view, wave)
    events = islice(events_between(view, first, wave.date), _KEY_EVENTS_LISTED)
    facts = [fact(view, event, book.version(event.id)) for event in events]
    inertias = {it.event.id: cell_at(view, it.event.day).inertia for it in facts}
    last = page.snapshot.log.to_undo()
    just_rolled = last and last.command["do"] == "roll_divergence"
    rolled = report(last, calendar_of(view)).title if last and just_rolled else None
    return {"wave": wave, "first": first, "facts": facts, "inertias": inertias, "rolled": rolled}


def _changes_in(view: View, prepared: EventDraft) -> Sequence[str]:
    return [change_words(it) for it in named_changes(view, prepared.changes)]


def _version_after(view: View, told: HistoryAsserted, event_id: str) -> str:
    return book_of(view, told.book, told.date).version(event_id).id


_screen = screens_in("prepared", WITH_TIMESCAPE, "host")

PART = Part(
    screens=[
        _screen("draft", _draft),
        _screen("notice", _notice),
        _screen("prepared", _prepared),
        _screen("handout", _handout),
        _screen("key-events", _key_events),
    ],
    helpers={
        "prepared_drafts": drafts_of,
        "prepared_changes": _changes_in,
        "prepared_notice": notice_of,
        "prepared_noticed": noticed,
        "prepared_version_after": _version_after,
        "prepared_accidents": invitations.accident_makers,
        "prepared_quiet_sweep": invitations.quiet_sweep,
    },
)
