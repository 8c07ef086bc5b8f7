"""Words about people and places, which the screens and the command line share."""

from collections.abc import Iterable, Iterator

from metanow.base.happenings import Happening
from metanow.base.names import quote
from metanow.base.words import count, listed, possessive
from metanow.rules.history.entities import happenings as h
from metanow.views.telling import Sentence, alert, tell

_FALLS_TOLD = 5


def change_words(it: h.NamedChange) -> str:
    """Return "Rosa is born", "Carrow ends" or "Carrow’s ruler is Kord"."""
    if it.change == "fact":
        return f"{possessive(it.name)} {it.aspect} is {it.value or 'cleared'}"
    return f"{it.name} {turn_words(it.change, it.kind)}"


def turn_words(turn: str, kind: str) -> str:
    """Say "begins" or "ends" as it is said of this kind."""
    return {"begins": "is born", "ends": "dies"}[turn] if kind == "person" else turn


def change_question(it: h.NamedChange, *, still: bool) -> str:
    """Return "Is Rosa still born?" or "Does Carrow end?"."""
    yet = "still " if still else ""
    if it.change == "fact":
        return f"Is {possessive(it.name)} {it.aspect} {yet}{it.value or 'cleared'}?"
    words = turn_words(it.change, it.kind)
    if words == "is born":
        return f"Is {it.name} {yet}born?"
    return f"Does {it.name} {yet}{words.removesuffix('s')}?"


@tell.register
def _changes_replaced(it: h.ChangesReplaced) -> Iterator[Sentence]:
    for lead, changes in (("Now", it.added), ("Still", it.kept), ("No longer so", it.dropped)):
        if changes:
            yield Sentence(f"{lead}: {'; '.join(map(change_words, changes))}.")


@tell.register
def _needs_set(it: h.NeedsSet) -> Iterator[Sentence]:
    events = count(len(it.dependents), "later event")
    yield Sentence(f"{events} cannot do without it, and will fall as the change gets there.")


@tell.register
def _fell(it: h.Fell) -> Iterator[Sentence]:
    for fall in it.falls[:_FALLS_TOLD]:
        lacking = listed(map(quote, fall.lacking))
        yield alert(f"{quote(fall.title)} did not happen: it could not do without {lacking}.")
    if it.questions > _FALLS_TOLD:
        yield alert(f"{count(it.questions - _FALLS_TOLD, 'more event')} fell in the same way.")


def falls_in_brief(happened: Iterable[Happening]) -> str:
    """Say in one sentence what fell by itself, or nothing if nothing did."""
    fell = [it for it in happened if isinstance(it, h.Fell)]
    if not fell:
        return ""
    first, others = quote(fell[0].falls[0].title), sum(it.questions for it in fell) - 1
    return f"With it fell {first}{f' and {others:,} more' if others else ''}."
