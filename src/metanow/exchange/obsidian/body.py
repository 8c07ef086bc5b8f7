"""A note's body as an event's text, and text as a body that Obsidian will show and not obey."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from metanow.base.names import loosely
from metanow.exchange.cells import plain_text

# Links, HTML, code that a plugin would run, mathematics, comments and tags. Emphasis and lists are
# left to work, as they do in Metanow.
_OBEYED = re.compile(r"[\\<\[`~$#&]|(?<=[<%])%|%(?=%)")
_ESCAPE = r"\\([\\<\[`~$#&%])"
_ESCAPE_OR_COMMENT = re.compile(rf"{_ESCAPE}|%%(.*?)(?:%%|\Z)", re.S)
_PLUGINS_BLOCK = re.compile(r"^(`{3,}+|~{3,}+)[ \t]*+[a-z].*?(?:^\1[ \t]*$|\Z)", re.I | re.M | re.S)
_PRIVATE_CALLOUT = re.compile(
    r"^> ?\[!(?:secret|gm|dm|private)[^\]\n]*+\][+-]?(.*+)((?:\n>.*+)*+)", re.I | re.M
)
_CALLOUT_KIND = re.compile(r"^((?:> ?)++)\[![^\]\n]*+\][+-]? ?", re.M)
_HEADING = re.compile(r"^#{1,6} ++(.*+)", re.M)
_EMBED = re.compile(r"!\[\[[^\[\]\n]*+\]\]|!\[[^\[\]\n]*+\]\([^()\n]*+\)")
_BLOCK_ID = re.compile(r" \^[a-z\d-]{4,}+$", re.M)
_LINK_TO_NOTE = re.compile(r"\[([^\[\]\n]*+)\]\(<?([^()\n:#<>]+)\.md(?:#[^()\n]*+)?>?\)")
_WIKI_LINK = re.compile(r"\[\[([^\[\]|#\n]*+)(?:#([^\[\]|\n]*+))?(?:\|([^\[\]\n]*+))?\]\]")

PRIVATE_NOTES = "Private notes"


class Body(NamedTuple):
    text: str
    private: str
    """Its comments and its secret callouts, which players must not be shown."""
    links: list[str]


def read_body(markdown: str, title: str) -> Body:
    private = []

    def unescaped_or_hidden(found: re.Match[str]) -> str:
        if found[1]:
            return f"&#{ord(found[1])};"  # As an entity it is no markup, and is spelt out last.
        private.append(found[2])
        return ""

    def hidden(callout: re.Match[str]) -> str:
        heading = "" if callout[1].strip() == PRIVATE_NOTES else callout[1]
        private.append(heading + re.sub(r"\n> ?", "\n", callout[2]))
        return ""

    shown = _ESCAPE_OR_COMMENT.sub(unescaped_or_hidden, markdown)
    shown = _PRIVATE_CALLOUT.sub(hidden, _PLUGINS_BLOCK.sub("", shown)).strip()
    shown = _LINK_TO_NOTE.sub(lambda it: f"[[{unquote(it[2])}|{it[1]}]]", _EMBED.sub("", shown))
    if (heading := _HEADING.match(shown)) and loosely(_plain(heading[1])) == loosely(title):
        shown = shown[heading.end() :]
    shown = _HEADING.sub(lambda it: f"**{it[1].strip()}**", _CALLOUT_KIND.sub(r"\1", shown))
    notes = "\n\n".join(filter(None, map(_plain, private)))
    return Body(_plain(_BLOCK_ID.sub("", shown)), notes, links_in(shown))


def _plain(markdown: str) -> str:
    return plain_text(without_links(markdown))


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
