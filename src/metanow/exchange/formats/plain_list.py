"""A list as somebody would type it: a date, then a title, on each line."""

import re
from collections.abc import Sequence

from metanow.exchange.cells import plain_text
from metanow.exchange.dating import looks_like_date
from metanow.exchange.headers import roles_named
from metanow.exchange.sheet import Sheet, SheetRow, bounded

LONGEST_DATE = 80
DATE_MARK = re.compile(r",(?!\d{3}\b)|[;\t|]|:(?!\d)|\s[-–—]\s|—")
_BULLET = re.compile(r"(?:[-*•–]|\d{1,2}[.)](?= .*\d\d))\s+(?![a-z]{3,9}\.? \d+,(?! \d))", re.I)
# A date may hold "the" and "of", but never ends in one.
_SPACE = re.compile(r"(?<![,:;\s])(?<! the)(?<! of)\s+", re.I)


def read_plain_list(lines: Sequence[str]) -> Sheet:
    filled = bounded(SheetRow(n, [line.strip()]) for n, line in enumerate(lines, 1) if line.strip())
    rows: list[SheetRow] = []
    for row in filled:
        line = row.cells[0]
        if _is_heading(line, at_top=not rows):
            continue
        cells = _split(line[bullet.end() :] if (bullet := _BULLET.match(line)) else line)
        fault = "" if cells else "It has no date with a title after it. Write it like: 1931, flood"
        rows.append(SheetRow(row.line, cells, fault))
    return Sheet("a list", ("Date", "Title"), rows, len(filled) - len(rows), clean=_unquoted)


def _is_heading(line: str, *, at_top: bool) -> bool:
    if line.startswith(("#", "```")) or not any(map(str.isalnum, line)):
        return True
    if not at_top or re.match(r"\W*\d", line):
        return False
    return not (cells := _split(line)) or roles_named(cells) == len(cells)


def _split(line: str) -> tuple[str, ...]:
    """Cut after the longest start that is a date, since "August 1, 1977" holds a comma too."""
    head = line[:LONGEST_DATE]
    marks = list(DATE_MARK.finditer(head)) or list(re.finditer(",", head))
    # A space will do as a mark, but not after a day's number: "31 Apryl 1977" is not the year 31.
    spaces = [space for space in _SPACE.finditer(head) if space.start() > 2]
    later = [space for space in spaces if marks and space.start() > marks[0].end()]
    for cuts, even_wrong in ((marks, False), (later, False), (marks, True), (spaces, True)):
        for cut in reversed(cuts):
            date, title = line[: cut.start()], line[cut.end() :]
            if title.strip() and looks_like_date(_unquoted(date), even_wrong=even_wrong):
                return date, title
    return (line[: marks[0].start()], line[marks[0].end() :]) if marks else ()


def _unquoted(cell: str) -> str:
    cell = plain_text(cell)
    if found := re.fullmatch(r'"((?:[^"]|"")*+)"|\*\*([^*]*)\*\*', cell):
        return (found[1] or found[2] or "").replace('""', '"')
    return cell
