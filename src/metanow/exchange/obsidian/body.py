"""A note's body as an event's text, and text as a body that Obsidian will show and not obey."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from metanow.base.names import loosely
from metanow.exchange.cells import plain_text
from metanow.exchange.obsidian.hiding import PRIVATE_NOTES, split_private
from metanow.exchange.obsidian.tidying import (
    without_gaps,
    without_plugins_blocks,
    without_plugins_marks,
)

# Links, HTML, code that a plugin would run, mathematics, comments and tags. Emphasis and lists are
# left to work, as they do in Metanow.
_OBEYED = re.compile(r"[\\<\[`~$#&]|(?<=[<%])%|%(?=%)")
_ESCAPE = r"\\([\\<\[`~$#&%])"
_ESCAPE_OR_COMMENT = re.compile(rf"{_ESCAPE}|%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.S)
_PLUGINS_COMMENT = "aat-"
_CALLOUT_KIND = re.compile(r"^((?:> ?)++)\[![^\]\n]*+\][+-]? ?", re.M)
_HEADING = re.compile(r"^((?:> ?)*+)(#{1,6}) ++(.*+)", re.M)
_EMBED = re.compile(r"!\[\[[^\[\]\n]*+\]\]|!\[[^\[\]\n]*+\]\([^()\n]*+\)")
_BLOCK_ID = re.compile(r" \^[a-z\d-]{4,}+$", re.M)
_LINK_TO_NOTE = re.compile(r"\[([^\[\]\n]*+)\]\(<?([^()\n:#<>]+)\.md(?:#[^()\n]*+)?>?\)")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|#\n]*+)(?:#([^\[\]|\n]*+))?(?:\|([^\[\]\n]*+))?\]\]")


class Body(NamedTuple):
    text: str
    private: str
    """Its comments and its secret callouts and sections, which players must not be shown."""
    links: list[str]


def read_body(markdown: str, title: str, *, exported: bool) -> Body:
    """An `exported` note is not tidied, so that it reads back exactly."""
    comments = []

    def unescaped_or_hidden(found: re.Match[str]) -> str:
        if found[1]:
            return f"&#{ord(found[1])};"  # As an entity it is no markup, and is spelt out last.
        if not (comment := found[2] or found[3] or "").startswith(_PLUGINS_COMMENT):
            comments.append(comment)
        return ""

    def plain(part: str) -> str:
        part = _BLOCK_ID.sub("", _CALLOUT_KIND.sub(r"\1", part))
        part = without_links(_HEADING.sub(lambda it: f"{it[1]}**{it[3].strip()}**", part))
        return (
            plain_text(part) if exported else without_gaps(plain_text(without_plugins_marks(part)))
        )

    shown = _ESCAPE_OR_COMMENT.sub(unescaped_or_hidden, without_plugins_blocks(markdown))
    shown = _LINK_TO_NOTE.sub(lambda it: f"[[{unquote(it[2])}|{it[1]}]]", _EMBED.sub("", shown))
    shown, private = split_private(shown, labels=not exported)
    shown = _without_title(shown.strip(), title)
    notes = "\n\n".join(filter(None, map(plain, (*comments, *private))))
    return Body(plain(shown), notes, links_in(shown))


def _without_title(markdown: str, title: str) -> str:
    """A first heading of the top rank is a title too, though the note may have been renamed."""
    first = _HEADING.match(markdown)
    if first and (first[2] == "#" or loosely(without_links(first[3])) == loosely(title)):
        return markdown[first.end() :]
    return markdown


def links_in(text: str) -> list[str]:
    """Return the note that each wikilink leads to, as it is written."""
    return [target for link in _WIKI_LINK.finditer(text) if (target := _target(link))]


def without_links(text: str) -> str:
    """Put for each wikilink its alias, or else the name of its note."""
    return _WIKI_LINK.sub(
        lambda link: (link[3] or _target(link).rpartition("/")[2] or link[2] or "").strip(), text
    )


def _target(link: re.Match[str]) -> str:
    return link[1].rstrip("\\").strip().removesuffix(".md")


def as_body(text: str) -> str:
    """Return what `read_body` reads as this same text."""
    shown = _OBEYED.sub(r"\\\g<0>", text).replace("\xa0", "&nbsp;")
    return _BLOCK_ID.sub(lambda it: it[0].replace("^", "&#94;"), shown)


def as_private_callout(notes: str) -> str:
    lines = (f"> {line}".rstrip() for line in as_body(notes).split("\n"))
    return "\n".join([f"> [!secret] {PRIVATE_NOTES}", *lines]) if notes else ""
