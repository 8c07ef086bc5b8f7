"""Settling a question, and those that become moot with it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from metanow.base.draft import Draft
from metanow.base.records import View, sortable
from metanow.rules.history.entries import ASKED, BookEntry, watch_needs
from metanow.rules.history.events import Worklist, effects_of
from metanow.rules.history.questions import premises_differ
from metanow.rules.history.records import Answer, Event, Version
from metanow.rules.history.retold import put_version
from metanow.rules.history.versions import beneath, versions_of
from metanow.rules.waves.records import CLOCK


def held(view: View, question: Version) -> Version:
    return replace(question, outcome=beneath(view, question).outcome)


def settle(
    draft: Draft, event: Event, version: Version, answer: Answer | Literal["moot"]
) -> Version:
    assert version.question
    for entry in _holding(draft, event, version):
        draft.remove(ASKED, ASKED.key(entry))
    question = replace(version.question, answer=answer, answered_on=draft.one(CLOCK).meta_day)
    return put_version(draft, replace(version, question=question))


def _holding(view: View, event: Event, question: Version) -> list[BookEntry]:
    return view.all(ASKED, event.rank + sortable(question.number))


def drop_moot(draft: Draft, events: Iterable[Event]) -> int:
    """Let the moot questions on these events hold, and then any that this makes moot in turn.

    Return how many of them had been shown.
    """
    dropped = 0
    worklist = Worklist(events)
    for event in worklist:
        watch_needs(draft, event)
        for version in versions_of(draft, event):
            if _is_moot(draft, event, version):
                dropped += bool(_holding(draft, event, version))
                settle(draft, event, held(draft, version), "moot")
                worklist.add(effects_of(draft, event))
    return dropped


def _is_moot(view: View, event: Event, version: Version) -> bool:
    if not (version.question and version.unsettled) or version.question.key_sweep:
        return False
    return not premises_differ(view, event, version)
