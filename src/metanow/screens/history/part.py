"""The screens for history."""

from metanow.campaign.about import WITH_TIMESCAPE
from metanow.rules.history.wording import reads
from metanow.screens.history import dialogs, listing, pages
from metanow.screens.history.briefing_text import briefing_text
from metanow.screens.screen import Part, Screen, screens_in
from metanow.views.history import morning, words
from metanow.views.history.journal import line_sentence
from metanow.views.history.markdown import as_html

_screen = screens_in("history", WITH_TIMESCAPE, "host")

PART = Part(
    screens=[
        _screen("history", listing.event_list, tab="History", rank=30),
        _screen("event", pages.one_event),
        Screen("world", "host", "history/history.html", listing.world_on, WITH_TIMESCAPE),
        _screen("decide", lambda page: pages.to_decide(page.view)),
        _screen("briefing", dialogs.briefing),
        _screen("journal", dialogs.journal),
        _screen("deed", dialogs.deed),
        _screen("answer", dialogs.answer),
        _screen("rewrite", dialogs.rewrite),
        _screen("correct", dialogs.correct),
        _screen("edit-event", dialogs.edit_event),
        _screen("remove-event", dialogs.remove_event),
        _screen("pick-events", dialogs.picks),
        Screen("read-jotting", "host", "reading.html", dialogs.jotting, WITH_TIMESCAPE),
    ],
    helpers={
        "history_words": words,
        "history_reads": reads,
        "history_briefing_text": briefing_text,
        "history_html": as_html,
        "history_line": line_sentence,
        "history_to_decide": pages.to_decide,
        "history_breaks": morning.breaks,
        "history_tomorrow": morning.tomorrows_breaks,
        "history_passages": morning.passages,
    },
)
