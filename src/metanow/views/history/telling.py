"""The sentences for each happening in history. No verb here has to agree with a name."""

from collections.abc import Iterator, Sequence

from metanow.base.names import quote
from metanow.base.words import count, listed, sentence
from metanow.dates import Calendar, spoken
from metanow.rules.history import happenings as h
from metanow.rules.history.stays import PlaceChanged
from metanow.rules.waves.parties import PartyRejoined, PartySplit
from metanow.views.telling import Sentence, alert, tell, working

_TITLES_TOLD = 3
_ANSWERED = {"holds": "held", "bends": "bent", "breaks": "broke", "reverts": "reverted"}


def _reading(text: str | None) -> str:
    return "it did not happen" if text is None else quote(text.removesuffix("."))


def _some(titles: Sequence[str], total: int) -> str:
    told = [_reading(title) for title in titles[:_TITLES_TOLD]]
    return listed([*told, f"{total - len(told):,} more"] if total > len(told) else told)


@tell.register
def _deed_done(it: h.DeedDone) -> Iterator[Sentence]:
    if it.shift.before is None:
        yield Sentence(f"A deed by {it.name}: {_reading(it.shift.after)}.")
    else:
        yield Sentence(f"{it.name} changed {quote(it.shift.title)}: {_reading(it.shift.after)}.")


@tell.register
def _deed_put_back(it: h.DeedPutBack) -> Iterator[Sentence]:
    yield Sentence(f"{it.name} kept a deed: {_reading(it.shift.after)}.")


@tell.register
def _rewritten(it: h.Rewritten) -> Iterator[Sentence]:
    title = quote(it.shift.title)
    yield Sentence(f"Rewrote {title} in the history of {it.wave}: {_reading(it.shift.after)}.")


@tell.register_dated
def _swept(it: h.Swept, calendar: Calendar) -> Iterator[Sentence]:
    yield working(
        f"{sentence(it.wave.label)} passed {count(it.events, 'event')} "
        f"on its way to {spoken(it.to, calendar)}."
    )


@tell.register
def _questions_raised(it: h.QuestionsRaised) -> Iterator[Sentence]:
    if it.open:
        yield alert(f"Now in question: {_some(it.titles, it.open)}.")
    if it.waiting:
        yield Sentence(f"{count(it.waiting, 'later event')} will depend on what is decided.")


@tell.register
def _question_rolled(it: h.QuestionRolled) -> Iterator[Sentence]:
    advice = "history diverges" if it.diverges else "history converges"
    yield Sentence(
        f"Rolled {it.face} against a threshold of {it.threshold} for {quote(it.title)}: {advice}."
    )


@tell.register
def _answered(it: h.Answered) -> Iterator[Sentence]:
    reading = "" if it.answer == "holds" else f": {_reading(it.shift.after)}"
    yield Sentence(f"{quote(it.shift.title)} {_ANSWERED[it.answer]}{reading}.")
    if it.moot:
        yield Sentence(f"That also settled {count(it.moot, 'later question')}.")


@tell.register
def _all_held(it: h.AllHeld) -> Iterator[Sentence]:
    yield Sentence(f"{_some(it.titles, it.questions)} held.")


@tell.register_dated
def _history_asserted(it: h.HistoryAsserted, calendar: Calendar) -> Iterator[Sentence]:
    if titles := [shift.title for shift in it.shifts if shift.before != shift.after]:
        changed = _some(titles, len(titles) + it.more * (len(titles) == len(it.shifts)))
        yield Sentence(f"On {spoken(it.date, calendar)} the past is now different: {changed}.")
    if it.wiped:
        deeds = [shift.before or shift.title for shift in it.wiped]
        yield Sentence(f"Wiped: {_some(deeds, len(deeds))}.")


@tell.register
def _learned(it: h.Learned) -> Iterator[Sentence]:
    yield Sentence(f"{it.name} learned the truth here of {_some(it.titles, it.events)}.")


@tell.register
def _place_changed(it: PlaceChanged) -> Iterator[Sentence]:
    yield Sentence(f"{it.name}: now in {it.place or 'no place in particular'}.")


@tell.register
def _split(it: PartySplit) -> Iterator[Sentence]:
    yield Sentence(f"{it.half} split off from {it.name}, with a copy of the journal.")


@tell.register
def _rejoined(it: PartyRejoined) -> Iterator[Sentence]:
    yield Sentence(f"{it.half} rejoined {it.name}, and they compared journals.")
