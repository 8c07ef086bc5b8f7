"""What a question's die allows and, with `holding_price`, what it costs to keep the old history."""

from dataclasses import dataclass

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.rules.history.agenda import changed_causes
from metanow.rules.history.falling import falls_by_itself, lacking, set_falling
from metanow.rules.history.questions import Asked
from metanow.rules.history.records import Answer
from metanow.rules.history.versions import text_of
from metanow.rules.joined.house_rules import joined_rules


@dataclass(frozen=True)
class Terms:
    """How an open question may be answered by a table with no GM."""

    diverged: bool
    must_roll: bool = False
    priced: bool = False
    """Whether every answer but "breaks" costs an Entanglement."""
    lacks: tuple[str, ...] = ()
    """The needs that fail."""
    without: tuple[str, ...] = ()
    """What it would have to happen without."""


def terms_of(view: View, asked: Asked) -> Terms:
    free = diverged(view, asked)
    if asked.state != "open" or not holding_has_price(view):
        return Terms(free)
    lacks, without = tuple(lacking(view, asked)), tuple(must_do_without(view, asked))
    return Terms(free, must_roll(view, asked), free, lacks, without)


def apply_holding_price(draft: Draft, *, gm: bool) -> None:
    """Call this when the house rule changes, or a GM comes or goes: it is for a table with none."""
    set_falling(draft, by_itself=gm or not joined_rules(draft).holding_price)


def holding_has_price(view: View) -> bool:
    return not falls_by_itself(view)


def diverged(view: View, asked: Asked) -> bool:
    """Say whether the question may break at no price. A need that fails is as good as the die."""
    face = asked.question.face
    if face is not None and face <= asked.threshold.value:
        return True
    return holding_has_price(view) and bool(lacking(view, asked))


def must_roll(view: View, asked: Asked) -> bool:
    """Say whether the d10 has to be rolled before any answer that is not bought."""
    can_roll = asked.question.face is None and asked.threshold.value >= 1
    return can_roll and holding_has_price(view) and not lacking(view, asked)


def costs_entanglement(view: View, asked: Asked, answer: Answer) -> bool:
    return answer != "breaks" and holding_has_price(view) and diverged(view, asked)


def must_do_without(view: View, asked: Asked) -> list[str]:
    """Name what the event has lost, if the table is to be asked how it still happens."""
    if not holding_has_price(view) or text_of(view, asked.event, asked.version) is None:
        return []
    causes = changed_causes(view, asked)
    gone = (it.event.title for it in causes if it.before is not None and it.after is None)
    return lacking(view, asked) or list(gone)
