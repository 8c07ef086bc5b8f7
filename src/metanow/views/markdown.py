"""Writing Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def escaped(text: str) -> str:
    """Keep whatever a player typed from being read as Markdown or HTML."""
    lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
    return "\n".join(_LIST_NUMBER.sub(r"\1\\\2", line) for line in lines)


def block_quote(text: str, *, struck: bool = False) -> str:
    mark = "~~" if struck else ""
    lines = escaped(text).splitlines()
    return "\n".join(f"> {mark}{line}{mark}" if line else ">" for line in lines)
