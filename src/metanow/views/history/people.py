"""How people and places stand, in words that the screens and the command line share.

They are made from the protocol's replies, which also say which event each line leads to.
"""

from metanow.base.words import listed
from metanow.campaign.entities.reply_types import (
    ComparedEntity,
    EntityOnDate,
    FactSource,
    MissingEntity,
)

_PERSON = {"exists": "alive", "ended": "dead", "not_yet": "not yet born", "never": "never born"}
_OTHER = {"exists": "exists", "ended": "gone", "not_yet": "not there yet", "never": "never existed"}


def status_words(it: EntityOnDate) -> str:
    """Return "alive, 40", "dead since 1970" or "never born"."""
    words = (_PERSON if it["kind"] == "person" else _OTHER)[it["status"]]
    if it["status"] == "ended" and it["because"]:
        return f"{words} since {it['because']['when']}"
    return f"{words}, {it['age']:,}" if it["kind"] == "person" and it["age"] is not None else words


def stated_words(aspect: str, value: str) -> str:
    """Return "ruled by Kord" or "home: Carrow"."""
    return f"ruled by {value}" if aspect.casefold() == "ruler" else f"{aspect}: {value}"


def fact_words(it: FactSource) -> str:
    """Return the fact as stated, and say so if its value is somebody who is no more."""
    mark = {"ended": ", who is no more", "neither": ", who does not exist here"}
    return stated_words(it["aspect"], it["value"]) + mark.get(it["value_status"] or "", "")


def status_is_obvious(it: EntityOnDate) -> bool:
    """That a place with facts exists goes without saying."""
    return bool(it["fact_sources"]) and it["status"] == "exists" and it["kind"] != "person"


def standing_words(it: EntityOnDate) -> str:
    """Return its status and its facts."""
    facts = [fact_words(fact) for fact in it["fact_sources"]]
    words = "; ".join(facts if status_is_obvious(it) else [status_words(it), *facts])
    return f"{words} (in question)" if it["in_doubt"] else words


def memory_words(it: ComparedEntity) -> str:
    """Return the part of a memory that is not so here, or nothing if it all is."""
    was = it["remembered"]
    if was is None:
        return ""
    parts = (
        [] if (was["status"], was["since"]) == (it["status"], it["since"]) else [status_words(was)]
    )
    if it["status"] in ("exists", "ended") and was["status"] in ("exists", "ended"):
        parts += [
            fact_words(f) for f in was["fact_sources"] if it["facts"].get(f["aspect"]) != f["value"]
        ]
        if unknown := [aspect for aspect in it["facts"] if aspect not in was["facts"]]:
            parts.append(f"no {listed(unknown, 'or')}")
    return "; ".join(parts)


def reason_words(it: MissingEntity) -> str:
    """Say why an event is in question or a loose end: "Mira has been dead here since 1970."."""
    name, when, person = it["name"], it["because"]["when"], it["kind"] == "person"
    if it["status"] == "ended":
        return f"{name} has been {'dead' if person else 'gone'} here since {when}."
    if it["status"] == "neither":
        return f"{name} {'has not been born' if person else 'has not come to be'} here."
    if it["was"] == "ended":
        return f"{name} {'is still alive' if person else 'still exists'} here."
    return f"{name} {'was born' if person else 'came to be'} here ({when})."
