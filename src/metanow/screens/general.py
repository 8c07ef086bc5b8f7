"""The host's screens that every game has: the log, the house rules and the notes."""

from metanow.base.lists import first_of
from metanow.campaign.house_rules import rules_state
from metanow.campaign.meanings import meaning
from metanow.campaign.ways import way_played, ways_offered
from metanow.dates import calendar_of
from metanow.rules.waves.records import CLOCK
from metanow.screens.command_dialog import COMMAND_DIALOG
from metanow.screens.screen import Context, PageRequest, Part, Screen
from metanow.views.report import report
from metanow.views.retracing import retracing

_ENTRIES_A_PAGE = 40


def bar(page: PageRequest) -> Context:
    """What the top of every one of the host's pages shows."""
    log, clock = page.snapshot.log, page.view.get(CLOCK)
    steps = {"undo": log.to_undo(), "redo": log.to_redo()}
    calendar = calendar_of(page.view)
    return {"meta_day": clock and clock.meta_day} | {
        word: entry and retracing(word.title(), entry, calendar) for word, entry in steps.items()
    }


def _log(page: PageRequest) -> Context:
    everything = bool(page.text("undone"))
    latest = page.snapshot.log.latest(page.number("before") or 2**53, everything=everything)
    entries, more = first_of(latest, _ENTRIES_A_PAGE)
    calendar = calendar_of(page.view)
    return {
        "reports": [report(entry, calendar) for entry in entries],
        "older": entries[-1].number if more else None,
        "everything": everything,
    }


def _house_rules(page: PageRequest) -> Context:
    view = page.view
    return {"rules": rules_state(view), "ways": ways_offered(view), "way": way_played(view)}


PART = Part(
    screens=[
        COMMAND_DIALOG,
        Screen("log", "host", "log.html", _log, tab="Log", rank=80),
        Screen("rules", "host", "rules.html", _house_rules),
        Screen("notes", "host", "notes.html", lambda page: {"about": page.snapshot.about}),
    ],
    helpers={"bar": bar, "meaning": meaning, "file_fault": lambda page: page.viewer.hosted.fault},
)
