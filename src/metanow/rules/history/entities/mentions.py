"""Finding people and places in what somebody types, and what it seems to do to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from metanow.base import limits
from metanow.base.names import loosely
from metanow.base.records import View, compound
from metanow.rules.history.entities.names import WORD, entity_called
from metanow.rules.history.entities.records import NAMES, Entity

# Not the @ of an address. Quotes or brackets say just where a name ends.
_AT = re.compile(r"""(?<![\w@])@(?:(@)|["“\[]([^"”\]\n]+)["”\]]|(?=\w))""")
_ONE_NAME = re.compile(r"\w+(?:(?:-|['’](?!s\b))\w+)*")
_MOST_WORDS = 12

_IS = r"(?:is|are|was|were|gets|got|has been|have been) (?:later |then |finally )?"
_BEFORE_A_NAME = {
    "begins": r"(?:birth|founding|building|creation) of|gives? birth to|gave birth to"
    r"|founds|founded|builds?|built|creates?|created|invents?|invented",
    "ends": r"(?:death|murder|killing|execution|assassination|destruction) of"
    r"|(?:kill|murder|destroy|drown|poison)(?:s|ed)?|(?:execute|assassinate|raze)[sd]?|slays?|slew",
}
_AFTER_A_NAME = {
    "begins": rf"{_IS}(?:born|founded|built|created|formed|established|invented)|born",
    "ends": rf"{_IS}(?:killed|murdered|destroyed|executed|assassinated|slain|razed|drowned)"
    r"|dies?|died|perish(?:es|ed)?|drowns(?! \w)|burns down",
}
_ASIDE = r"(?:, [^,.;]+,)?"
_NOUNS = {"begins": "(?:birth|founding)", "ends": "(?:death|murder|execution|destruction)"}
_DOUBT = r"(?:\bnot|\bnever|\bnearly|\balmost|n['’]t|\bto|\bnobody|\bno one) $"
_PRONOUN = re.compile("he|she|it|they|we|i|you|who|many|all|(no|some|every)?(body|one)")


@dataclass(frozen=True)
class Mention:
    """A name in a text. With no `entity` it is a new one."""

    name: str
    entity: Entity | None
    marked: bool
    """Whether it was typed with an @. Any other is only offered."""
    suggests: Literal["begins", "ends"] | None


def read_marks(view: View, text: str) -> tuple[str, list[str]]:
    """Return a text without its @ marks, and the names that were marked. "@@" is a plain @."""
    plain, spans = _unmarked(view, text)
    return plain, [plain[start:end] for start, end in spans]


def _unmarked(view: View, text: str) -> tuple[str, list[tuple[int, int]]]:
    plain, spans, read = "", [], 0
    for mark in _AT.finditer(text):
        if mark.start() < read:
            continue
        name = "" if mark[1] else " ".join((mark[2] or "").split())
        read_to = mark.end()
        if not (mark[1] or mark[2]):
            read_to = _end_of_marked_name(view, text, read_to)
            name = text[mark.end() : read_to]
        if mark[1] or 0 < len(name) <= limits.NAME_LENGTH:
            plain += text[read : mark.start()]
            if name:
                spans.append((len(plain), len(plain) + len(name)))
            plain, read = plain + (name or "@"), read_to
    return plain + text[read:], spans


def _end_of_marked_name(view: View, text: str, start: int) -> int:
    """A new name runs on over words with capitals, unless every word has one, as in a headline."""
    word = _ONE_NAME.match(text, start)
    assert word
    if known := _end_of_known_name(view, text, start):
        return max(known, word.end())
    if word[0][0].isupper() and any(it[0].islower() for it in _ONE_NAME.findall(text)):
        return _end_of_capitals(view, text, word.end(), {})
    return word.end()


def _end_of_known_name(view: View, text: str, start: int) -> int | None:
    """Return where the longest name or alias ends that starts at this place in the text."""
    words = list(islice(WORD.finditer(text, start), _MOST_WORDS))
    prefix = compound(loosely(words[0][0]))
    if next(view.scan(NAMES, prefix, prefix + " "), None) is None:
        return None
    # A name may end in a full stop, as "Vane & Co." does.
    ends = (end for word in reversed(words) for end in (word.end() + 1, word.end()))
    whole = (end for end in ends if end <= len(text) and not text[end - 1].isspace())
    return next((end for end in whole if view.get(NAMES, loosely(text[start:end]))), None)


def mentions_in(view: View, text: str) -> list[Mention]:
    """Return the marked names, the known ones, and any other that seems to be born or to die."""
    plain, marked = _unmarked(view, text)
    found: dict[str, Mention] = {}
    for start, end in _name_spans(view, plain, dict(marked)):
        typed, is_marked = plain[start:end], (start, end) in marked
        entity, suggests = entity_called(view, typed), _suggestion(plain, start, end)
        if entity or is_marked or suggests:
            name = entity.name if entity else typed
            first = found.get(loosely(name), Mention(name, entity, is_marked, suggests))
            found[loosely(name)] = Mention(
                first.name, entity, first.marked or is_marked, first.suggests or suggests
            )
    return list(found.values())


def _name_spans(view: View, text: str, marked: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Yield where each name stands, taking a run of words with capitals for an unknown one."""
    at = 0
    while word := _ONE_NAME.search(text, at):
        start = word.start()
        end = marked.get(start) or _end_of_known_name(view, text, start)
        if not end and word[0][0].isupper() and not _PRONOUN.fullmatch(loosely(word[0])):
            end = _end_of_capitals(view, text, word.end(), marked)
        at = end or word.end()
        if end:
            yield start, end


def _end_of_capitals(view: View, text: str, end: int, marked: dict[int, int]) -> int:
    while text[end : end + 1] == " " and (word := _ONE_NAME.match(text, end + 1)):
        named = word.start() in marked or _end_of_known_name(view, text, word.start())
        if named or not word[0][0].isupper() or word[0] == "I":
            break
        end = word.end()
    return end


def _suggestion(text: str, start: int, end: int) -> Literal["begins", "ends"] | None:
    before, after = text[max(0, start - 60) : start].lower(), text[end : end + 60].lower()
    changes: tuple[Literal["begins", "ends"], ...] = ("begins", "ends")
    for change in changes:
        if re.match(rf"{_ASIDE} (?:{_AFTER_A_NAME[change]})\b|['’]s {_NOUNS[change]}\b", after):
            return change
        verb = re.search(rf"\b(?:{_BEFORE_A_NAME[change]}) (?:the )?$", before)
        owns = after.startswith(("'", "’"))
        if verb and not owns and not re.search(_DOUBT, before[: verb.start()]):
            return change
    return None
