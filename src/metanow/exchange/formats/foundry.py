"""An edition as a journal entry for Foundry Virtual Tabletop, whose Import Data takes just one.

Import Data may clear the ownership of pages. So the GM's pages have names that give nothing away,
and all that is on them is in secret blocks, which only an entry's owners are shown.
"""

import html
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from metanow.base.words import listed, sentence
from metanow.campaign.exchange.records import digest
from metanow.exchange.editions.edition import (
    Edition,
    EventEntry,
    HandoutEntry,
    Passage,
    PersonEntry,
)
from metanow.exchange.formats.fields import Exported
from metanow.views.history.markdown import as_html

# Foundry migrates an older version's data, and refuses a newer one's.
_CORE_VERSION = "12.331"
_HTML, _INHERIT, _NONE = 1, -1, 0
_SORT_STEP = 100_000
_ENTRIES_ON_A_PAGE = 50
# Foundry makes a roll of [[1d6]] and a link or a macro of @UUID[…], even if they are escaped.
_ENRICHED = re.compile(r"\[(?=\[)|@(?=\w+\[)|&amp;(?=\w+\[)")
_WORD_JOINER = "\u2060"


class _Block(NamedTuple):
    """What the GM might reveal at one press, and what should stay behind when they do."""

    shown: str
    private: str = ""


def write_foundry(for_players: Edition | None, for_gm: Edition | None) -> Exported:
    """With only the GM's edition there is no GM, and only private notes are secret."""
    pages = [
        *(_pages(for_players, secret=False) if for_players else ()),
        *(_pages(for_gm, secret=for_players is not None) if for_gm else ()),
    ]
    named = for_gm or for_players
    assert named
    entry = {
        "_id": digest([named.title]),
        "name": named.title,
        "pages": [{**page, "sort": n * _SORT_STEP} for n, page in enumerate(pages, 1)],
        "ownership": {"default": _NONE},
        "_stats": {"coreVersion": _CORE_VERSION},
    }
    notes = () if pages else ("They know nothing yet, so the journal entry has no pages.",)
    return Exported(json.dumps(entry, ensure_ascii=False, indent=2) + "\n", notes)


def _pages(edition: Edition, *, secret: bool) -> Iterator[dict[str, Any]]:
    titles = {it.key: it.listing.title for it in edition.events}
    sections = {
        "history": [_event(edition, it, titles) for it in edition.events],
        "people and places": [
            _person(edition, it) for it in sorted(edition.people, key=lambda it: it.name.casefold())
        ],
        "handouts": [_handout(it) for it in edition.handouts],
        "journal": [_Block(_passages([it], "h2")) for it in edition.journal],
    }
    for section, blocks in sections.items():
        for number, start in enumerate(range(0, len(blocks), _ENTRIES_ON_A_PAGE), 1):
            name = f"For the GM: {section}" if secret else sentence(section)
            name += f" ({number})" if len(blocks) > _ENTRIES_ON_A_PAGE else ""
            yield _page(name, blocks[start : start + _ENTRIES_ON_A_PAGE], secret=secret)


def _page(name: str, blocks: Sequence[_Block], *, secret: bool) -> dict[str, Any]:
    parts = [part for it in blocks for part in ((it.shown, secret), (it.private, True)) if part[0]]
    content = "".join(
        f'<section class="secret" id="secret-{digest([name, str(n)])}">{part}</section>'
        if hidden
        else part
        for n, (part, hidden) in enumerate(parts)
    )
    return {
        "_id": digest([name]),
        "name": name,
        "type": "text",
        "title": {"show": True, "level": 1},
        "text": {"format": _HTML, "content": _ENRICHED.sub(rf"\g<0>{_WORD_JOINER}", content)},
        "ownership": {"default": _NONE if secret else _INHERIT},
    }


def _event(edition: Edition, event: EventEntry, titles: dict[str, str]) -> _Block:
    it = event.listing
    top = _tag("h2", f"{edition.when(event)}: {it.title}")
    if edition.party:
        return _Block(top + _passages(event.versions))
    details = (
        _line("Place", [it.place] if it.place else []),
        _line("Depends on", [titles[key] for key in it.causes]),
        _line("People and places", list(dict.fromkeys(it.names))),
        _passages(event.versions),
    )
    text = "" if it.text in (version.text for version in event.versions) else it.text
    return _Block(top + str(as_html(text)) + "".join(details), _private_notes(it.notes))


def _person(edition: Edition, person: PersonEntry) -> _Block:
    events = (f"{edition.when(it)}: {it.listing.title}" for it in edition.events_with(person))
    items = "".join(_tag("li", it) for it in events)
    parts = (
        _tag("h2", person.name),
        _line("Also called", person.aliases),
        _passages(person.lives),
        items and f"<h3>Events</h3><ul>{items}</ul>",
    )
    return _Block("".join(parts), _private_notes(person.notes))


def _handout(handout: HandoutEntry) -> _Block:
    shown = _tag("h2", handout.title) + str(as_html(handout.text)) + _remark(handout.remark)
    return _Block(shown, _private_notes(handout.notes))


def _passages(passages: Iterable[Passage], heading: str = "h3") -> str:
    return "".join(
        _tag(heading, it.heading) + str(as_html(it.text)) + _remark(it.remark) for it in passages
    )


def _private_notes(notes: str) -> str:
    return notes and f"<p><strong>Private notes</strong></p>{as_html(notes)}"


def _line(label: str, items: Sequence[str]) -> str:
    return f"<p><strong>{label}:</strong> {html.escape(listed(items))}</p>" if items else ""


def _remark(words: str) -> str:
    return words and f"<p>{_tag('em', words)}</p>"


def _tag(name: str, words: str) -> str:
    return f"<{name}>{html.escape(words)}</{name}>"
