"""Gaining and losing Menace, and the marks and frays that it leaves."""

from dataclasses import replace

from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.names import quote
from metanow.base.records import View
from metanow.rules.dream import happenings as h
from metanow.rules.dream.house_rules import DREAM_RULES, DreamRules
from metanow.rules.dream.records import (
    DREAMERS,
    FATE_OF,
    FRAYS,
    MARK_OF,
    MENACES,
    Dreamer,
    Fray,
    Mark,
    Menace,
    Status,
)
from metanow.rules.dream.world import World


def after_gaining(dreamer: Dreamer, menace: Menace, rules: DreamRules) -> Dreamer:
    """Return the sheet as one more point would leave it. Screens show this as the price."""
    track = dreamer.track(menace)
    owed = track.owed + ((track.gained + 1) % rules.mark_every == 0)
    track = replace(track, level=track.level + 1, gained=track.gained + 1, owed=owed)
    status = FATE_OF[menace] if track.level >= rules.menace_limit else dreamer.status
    return replace(dreamer.with_track(menace, track), status=status)


def gain(draft: Draft, world: World, dreamer: Dreamer, menace: Menace) -> None:
    """Give the dreamer a point of Menace, with all that follows from it."""
    after = draft.put(DREAMERS, after_gaining(dreamer, menace, draft.one(DREAM_RULES)))
    track = after.track(menace)
    owes = MARK_OF[menace] if track.owed > dreamer.track(menace).owed else None
    fray = draft.put(FRAYS, Fray(f"f{draft.next_number('fray')}", dreamer.name, menace))
    draft.note(h.MenaceGained(dreamer.name, menace, track.level, owes, fray.id))
    note_status(draft, world, after, dreamer.status)


def lose(draft: Draft, dreamer: Dreamer, menace: Menace, by: Dreamer) -> None:
    track = replace(dreamer.track(menace), level=dreamer.track(menace).level - 1)
    draft.put(DREAMERS, dreamer.with_track(menace, track))
    draft.note(h.MenaceLost(dreamer.name, menace, track.level, by.name))


def note_status(draft: Draft, world: World, dreamer: Dreamer, was: Status) -> None:
    """Tell the table and the world, if the dreamer has left play or come back."""
    if dreamer.status == was:
        return
    draft.note(h.StatusChanged(dreamer.name, dreamer.status))
    if dreamer.in_play:
        world.dreamer_returned(dreamer)
    elif was == "dreaming":
        world.dreamer_left(dreamer)


def define(draft: Draft, dreamer: Dreamer, mark: Mark, text: str) -> None:
    """Write a painful truth or an alienation that the dreamer owes."""
    menace = next(menace for menace in MENACES if MARK_OF[menace] == mark)
    track = dreamer.track(menace)
    if not track.owed:
        raise MetanowError(
            "nothing_owed",
            f"{dreamer.name} owes no {mark.replace('_', ' ')}. "
            "The host can add one by correcting the sheet.",
        )
    track = replace(track, owed=track.owed - 1, marks=(*track.marks, text))
    draft.put(DREAMERS, dreamer.with_track(menace, track))
    draft.note(h.MarkDefined(dreamer.name, mark, text))


def remove_mark(draft: Draft, dreamer: Dreamer, menace: Menace, text: str) -> None:
    marks = list(dreamer.track(menace).marks)
    marks.remove(text)
    track = replace(dreamer.track(menace), marks=tuple(marks))
    draft.put(DREAMERS, dreamer.with_track(menace, track))


def latest_fray(view: View) -> Fray | None:
    return next(view.scan(FRAYS, backwards=True), None)


def tell_fray(draft: Draft, teller: Dreamer | None, fray_id: str | None, text: str) -> None:
    """Say how the dream frayed. Two players who both have a sentence are both heard."""
    fray = draft.get(FRAYS, fray_id) if fray_id else latest_fray(draft)
    if fray is None:
        which = f"There is no fray {quote(fray_id)}" if fray_id else "The dream has not frayed yet"
        raise MetanowError("unknown_fray", f"{which}. It frays whenever somebody gains Menace.")
    draft.put(FRAYS, replace(fray, told=True))
    draft.note(h.FrayTold(teller.name if teller else None, fray.id, text))
