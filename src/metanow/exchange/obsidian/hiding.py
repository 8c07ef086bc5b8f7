"""Finding what a note keeps from players. In doubt a line is hidden, since a leak is for good."""

import re
import sys

PRIVATE_NOTES = "Private notes"

_GM = r"(?:for )?(?:the )?(?:[gd]m|game ?master|dungeon ?master)(?:['’]?s)?"
_SAYS_SO = (
    rf"[\W_]*+(?:{_GM}|secrets?|spoilers?|private|hidden)"
    r"(?:[ -](?:eyes|only|notes?|info|information|secrets?|section)){0,3}"
)
_TITLE = re.compile(rf"{_SAYS_SO}[\W_]*+", re.I)
_LABEL = re.compile(rf"{_SAYS_SO}[*_]*+:[\W_]*+(.?)", re.I)
_KIND = re.compile(r"\b(?:secret|spoiler|hidden|private|gm|dm)", re.I)
_CALLOUT = re.compile(r"\[!([^\]]*+)\][+-]?(.*+)")
_HEADING = re.compile(r"(#{1,6}) ++(.*+)")
_MARGIN = " \t>*-"
_TO_A_BLANK_LINE = sys.maxsize


def split_private(markdown: str, *, labels: bool) -> tuple[str, list[str]]:
    """Return what may be shown, and each secret callout or section.

    With `labels`, a line that begins like "Secret:" is one too.
    """
    shown: list[str] = []
    private: list[list[str]] = []
    level = depth = 0  # Of the secret heading, and of the secret callout, that a line is under.
    for line in markdown.split("\n"):
        words = line.lstrip(_MARGIN)
        quoted = line.count(">", 0, len(line) - len(words))
        heading, callout = _HEADING.match(words), _CALLOUT.match(words)
        # A line that lacks its ">" still belongs to the paragraph above it.
        if quoted < depth and (heading or callout or not words):
            depth = 0
        if heading and len(heading[1]) <= level:
            level = 0
        if level or depth:
            private[-1].append(
                line.split(">", min(depth, quoted))[-1].removeprefix(" " * bool(depth))
            )
        elif callout and (_KIND.search(callout[1]) or _TITLE.fullmatch(callout[2])):
            depth = quoted or _TO_A_BLANK_LINE
            private.append([] if callout[2].strip() == PRIVATE_NOTES else [callout[2]])
        elif heading and _TITLE.fullmatch(heading[2]):
            level = len(heading[1])
            private.append([heading[2]])
        elif labels and (label := _LABEL.match(line)):
            depth = 0 if label[1] else _TO_A_BLANK_LINE
            private.append([line])
        else:
            shown.append(line)
    return "\n".join(shown), ["\n".join(lines) for lines in private]
