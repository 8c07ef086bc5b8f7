"""Clearing away what only Obsidian and its plugins can show."""

import re

_FENCED = re.compile(
    r"^([> \t]*+)(`{3,}+|~{3,}+)[ \t]*+([a-z].*+)((?:\n.*+)*?)(?:\n[> \t]*+\2[ \t]*+$|\Z)",
    re.I | re.M,
)
_ADMONITION = "ad-"
_ADMONITIONS_TITLE = re.compile(r"^title:(.*+)", re.M)
_ADMONITIONS_SETTING = re.compile(r"\n(?:title|collapse|icon|color):.*+")
_DEEPEST_BLOCK = 3

_LEFT_BEHIND = re.compile(
    r"`\$?=[^`\n]*+`"  # A query for Dataview
    r"|<%[^<\n]*?%>"  # A blank for Templater
    r"|^\[\^[^\[\]\n]++\]: *+|\[\^[^\[\]\n]++\]"  # The mark of a footnote
    r"|^(?:#[^\s#]++[ \t]*+)++$"  # A line of tags
    r"|^[ \t>*-]*+\w[\w -]{0,30}+\**+::[ \t]*+$",  # A field that was never filled in
    re.M,
)
_FIELD = re.compile(r"(?<=[\w*])::(?= )")
_HIGHLIGHT = re.compile(r"==([^=\s][^=\n]*+)==")


def without_plugins_blocks(markdown: str) -> str:
    """An admonition holds the GM's own words, so it stays, as the callout that it stands for."""
    for _ in range(_DEEPEST_BLOCK):
        markdown = _FENCED.sub(_as_callout, markdown)
    return markdown


def _as_callout(block: re.Match[str]) -> str:
    margin, _, language, content = block.groups()
    if not language.lower().startswith(_ADMONITION):
        return margin
    title = _ADMONITIONS_TITLE.search(content)
    lines = _ADMONITIONS_SETTING.sub("", content).replace("\n", "\n> ")
    return f"{margin}> [!{language}]{title[1] if title else ''}{lines}\n{margin}"


def without_plugins_marks(markdown: str) -> str:
    return _HIGHLIGHT.sub(r"**\1**", _FIELD.sub(":", _LEFT_BEHIND.sub("", markdown)))


def without_gaps(text: str) -> str:
    """Close up the blank lines that are left where something was taken out."""
    lines: list[str] = []
    for line in text.split("\n"):
        if line.strip("> \t") or (lines and lines[-1].strip("> \t")):
            lines.append(line.rstrip())
        elif lines and not line.strip():
            lines[-1] = ""
    return "\n".join(lines if lines and lines[-1].strip("> \t") else lines[:-1])
