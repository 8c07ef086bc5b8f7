"""A list as somebody would type it: a date, then a title, on each line."""

import re
from collections.abc import Sequence
from contextlib import suppress

from metanow.base.errors import MetanowError
from metanow.dates import Calendar, DateHints, split_line
from metanow.exchange.cells import plain_text, without_markdown
from metanow.exchange.dating import looks_like_date, reading_of
from metanow.exchange.headers import roles_named
from metanow.exchange.sheet import Sheet, SheetRow, bounded

_BULLET = re.compile(r"(?:>\s*)*(?:[-*+•–]\s+(?:\[[ x]\]\s+)?|(\d{1,2})[.)]\s+(?=.*\d\d))", re.I)
_HEADING = re.compile(r"(#+)\s*(.*)", re.S)
_MARK = re.compile(r"[,;\t|]|:(?!\d)|\s[-–—]+\s|—")
_FIRST_CELL = re.compile(r'"([^"]{1,100})"\s*[,;:]|\*\*([^*]{1,100}?)[\s:,–—-]*\*\*[\s:,–—-]*')
# Which comes first is settled later, for the whole list.
_ANY_ORDER = DateHints(order="day_first")


def read_plain_list(lines: Sequence[str], calendar: Calendar) -> Sheet:
    filled = bounded(SheetRow(n, [line]) for n, line in enumerate(lines, 1) if line.strip())
    reader = _ListReader(calendar, numbered=_is_numbered(filled))
    body = filled[_front_matter(filled) :]
    for row, following in zip(body, [*body[1:], SheetRow(0)], strict=False):
        reader.take(
            row.line, row.cell(0), heads_bullets=bool(_BULLET.match(following.cell(0).strip()))
        )
    passed_over = len(filled) - len(reader.rows) - reader.lines_of_text
    headers = ("Date", "Title", "Text")
    notes = list(reader.notes.values())
    return Sheet("a list", headers, reader.rows, calendar, passed_over, notes, clean=_unquoted)


def _front_matter(rows: Sequence[SheetRow]) -> int:
    """Count the lines of properties with which a note in Obsidian may begin."""
    lines = [row.cell(0).strip() for row in rows[:100]]
    if lines[:1] == ["---"] and "---" in lines[2:] and re.match(r"[a-z][\w -]*:", lines[1], re.I):
        return lines.index("---", 2) + 1
    return 0


def _is_numbered(rows: Sequence[SheetRow]) -> bool:
    """Say whether the lines begin 1., 2., 3., which are then no days of the month."""
    bullets = (_BULLET.match(row.cell(0).strip()) for row in rows[:100])
    numbers = [int(bullet[1]) for bullet in bullets if bullet and bullet[1]]
    return numbers[:3] in ([1, 2], [1, 2, 3])


class _ListReader:
    def __init__(self, calendar: Calendar, *, numbered: bool) -> None:
        self.rows: list[SheetRow] = []
        self.lines_of_text = 0
        self.notes: dict[str, str] = {}
        self._calendar = calendar
        self._numbered = numbered
        self._heading_date = ""
        # Undated lines that are indented further than this are the last event's text.
        self._text_beyond: int | None = None

    def take(self, number: int, typed: str, *, heads_bullets: bool) -> None:
        line, indent = typed.strip(), len(typed.expandtabs(4)) - len(typed.expandtabs(4).lstrip())
        if line.startswith("```") or not any(map(str.isalnum, line)):
            return
        if heading := _HEADING.fullmatch(line):
            self._take_heading(number, len(heading[1]), without_markdown(heading[2]))
            return
        words = self._without_bullet(line)
        if self._is_date_heading(line, words, heads_bullets and line == words):
            self._heading_date, self._text_beyond = without_markdown(words).rstrip(":"), None
        elif (cells := self._split(words)) and looks_like_date(cells[0], self._calendar):
            self._add(number, cells, indent)
        elif (
            self._text_beyond is not None and indent > self._text_beyond and not words[0].isdigit()
        ):
            date, title, text = self.rows[-1].cells
            self.rows[-1] = self.rows[-1]._replace(cells=(date, title, f"{text}\n{line}"[:50_000]))
            self.lines_of_text += 1
        elif self._heading_date and (under := self._under_heading(words, cells)):
            self.notes["heading"] = "Lines with no year of their own were dated by their heading."
            self._add(number, under, indent)
        elif self.rows or re.match(r"\W*\d", line) or (cells and roles_named(cells) < 2):
            self._add(number, cells, indent)

    def _add(self, number: int, cells: tuple[str, ...], indent: int) -> None:
        fault = (
            "" if cells else "It has no date with a title after it. Put a comma between the two."
        )
        self.rows.append(SheetRow(number, (*cells, "") if cells else (), fault))
        self._text_beyond = indent if cells else None

    def _take_heading(self, number: int, level: int, words: str) -> None:
        """A heading may date the lines under it, or be an event with those lines as its text."""
        self._heading_date, self._text_beyond = "", None
        if looks_like_date(words.rstrip(":"), self._calendar):
            self._heading_date = words.rstrip(":")
        elif level > 1 and _MARK.search(words):
            cells = self._split(words)
            if cells and looks_like_date(cells[0], self._calendar):
                self._add(number, cells, -1)

    def _is_date_heading(self, line: str, words: str, heads_bullets: bool) -> bool:
        marked = (
            heads_bullets or line.endswith(":") or (line.startswith("**") and line.endswith("**"))
        )
        return marked and looks_like_date(without_markdown(words).rstrip(":"), self._calendar)

    def _without_bullet(self, line: str) -> str:
        """The "3." of "3. Oktober 1990" is a day, and that of "3. 1990, Union" numbers the line."""
        if not (bullet := _BULLET.match(line)):
            return line
        rest = line[bullet.end() :]
        if bullet[1] and not self._numbered and rest[:1].isalpha():
            whole = self._split(line)
            if whole and looks_like_date(whole[0], self._calendar) and len(whole[0]) > bullet.end():
                self.notes["day"] = "A number with a full stop before a month was read as its day."
                return line
        return rest or line

    def _under_heading(self, words: str, cells: tuple[str, ...]) -> tuple[str, ...]:
        if cells:
            whole = f"{cells[0]} {self._heading_date}"
            if reading_of(whole, self._calendar) or cells[0][:1].isdigit():
                return whole, cells[1]
        return self._heading_date, without_markdown(words)

    def _split(self, line: str) -> tuple[str, ...]:
        """Cut after the date. One that cannot be read is cut at a mark, and says why later."""
        if (first := _FIRST_CELL.match(line)) and line[first.end() :].strip():
            date = first[1] or first[2]
            if first[1] or looks_like_date(date, self._calendar, even_wrong=True):
                return date, without_markdown(line[first.end() :])
        line = without_markdown(line)
        with suppress(MetanowError):
            dated = split_line(line, self._calendar, _ANY_ORDER)
            return dated.date, dated.title
        marks = [mark for mark in _MARK.finditer(line, 0, 100) if line[mark.end() :].strip()]
        wrong = (
            m
            for m in marks[::-1]
            if looks_like_date(line[: m.start()], self._calendar, even_wrong=True)
        )
        cut = next(wrong, marks[0] if marks else None)
        return (line[: cut.start()], line[cut.end() :]) if cut else ()


def _unquoted(cell: str) -> str:
    cell = plain_text(cell)
    if found := re.fullmatch(r'"((?:[^"]|"")*+)"', cell):
        return found[1].replace('""', '"')
    return cell
