"""A list as somebody would type it: a date and a title on each line."""

import re
from collections.abc import Sequence

from metanow.dates import Calendar
from metanow.exchange.cells import plain_text, without_markdown
from metanow.exchange.dating import looks_like_date, reading_of
from metanow.exchange.formats.list_lines import MARK, date_first, date_last, date_under
from metanow.exchange.headers import roles_named
from metanow.exchange.sheet import Sheet, SheetRow, bounded

_BULLET = re.compile(r"(?:>\s*)*(?:[-*+•–]\s+(?:\[[ x]\]\s+)?|(\d{1,2})[.)]\s+(?=.*\d\d))", re.I)
# Markdown's "## 1931", or a wiki's "== 1931 ==".
_HEADING = re.compile(r"(#+|==+)\s*(.*)", re.S)
_LINES_TRIED = 30


def read_plain_list(lines: Sequence[str], calendar: Calendar) -> Sheet:
    filled = bounded(SheetRow(n, [line]) for n, line in enumerate(lines, 1) if line.strip())
    body = filled[_front_matter(filled) :]
    reader = _ListReader(calendar, numbered=_is_numbered(filled))
    reader.find_side_of_dates([row.cell(0).strip() for row in body[:_LINES_TRIED]])
    for row, following in zip(body, [*body[1:], SheetRow(0)], strict=False):
        reader.take(row.line, row.cell(0), following.cell(0).strip())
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
        self._dates_last = False
        # The dates of the headings that the next line is under: a year, then perhaps its month.
        self._headings: list[str] = []
        # Undated lines that are indented further than this are the last event's text.
        self._text_beyond: int | None = None

    def find_side_of_dates(self, lines: Sequence[str]) -> None:
        """Learn from its first lines whether the list runs like "The flood (1931)"."""
        lines = [self._without_bullet(line) for line in lines]
        first = sum(self._is_dated(line) for line in lines)
        if 2 * first < len(lines):
            last = sum(bool(date_last(line, self._calendar)) for line in lines)
            self._dates_last = last > first and 2 * last >= len(lines)

    def take(self, number: int, typed: str, following: str) -> None:
        line, indent = typed.strip(), len(typed.expandtabs(4)) - len(typed.expandtabs(4).lstrip())
        if line.startswith("```") or not any(map(str.isalnum, line)):
            return
        if heading := _HEADING.fullmatch(line):
            self._take_heading(number, len(heading[1]), without_markdown(heading[2].rstrip("=")))
            return
        words = self._without_bullet(line)
        bare = without_markdown(words).rstrip(":")
        if _is_set_off(line, words, following) and self._open_heading(bare):
            return
        if len(self._headings) > 1 and (under := date_under(words, self._headings, self._calendar)):
            self._add_under_heading(number, under, indent)
        elif (cells := self._split(words)) and looks_like_date(cells[0], self._calendar):
            self._add(number, cells, indent)
        elif (
            self._text_beyond is not None and indent > self._text_beyond and not words[0].isdigit()
        ):
            date, title, text = self.rows[-1].cells
            self.rows[-1] = self.rows[-1]._replace(cells=(date, title, f"{text}\n{line}"[:50_000]))
            self.lines_of_text += 1
        elif self._may_head(following) and self._open_heading(bare):
            return
        elif self._headings:
            self._add_under_heading(number, self._under_heading(words, cells), indent)
        elif self.rows or re.match(r"\W*\d", line) or (cells and roles_named(cells) < 2):
            self._add(number, cells, indent)

    def _add_under_heading(self, number: int, cells: tuple[str, ...], indent: int) -> None:
        self.notes["heading"] = "Lines with no year of their own were dated by their heading."
        self._add(number, cells, indent)

    def _add(self, number: int, cells: tuple[str, ...], indent: int) -> None:
        fault = (
            "" if cells else "It has no date with a title after it. Put a comma between the two."
        )
        self.rows.append(SheetRow(number, (*cells, "") if cells else (), fault))
        self._text_beyond = indent if cells else None

    def _take_heading(self, number: int, level: int, words: str) -> None:
        """A heading may date the lines under it, or be an event with those lines as its text."""
        if self._open_heading(words.rstrip(":")):
            return
        self._headings, self._text_beyond = [], None
        if level > 1 and (self._dates_last or MARK.search(words)) and self._is_dated(words):
            self._add(number, self._split(words), -1)

    def _open_heading(self, words: str) -> bool:
        """If the words are a date, or a month under a year, let them date what follows."""
        if looks_like_date(words, self._calendar):
            self._headings = [words]
        elif self._headings and self._is_month(month := f"{words} {self._headings[0]}"):
            self._headings[1:] = [month]
        else:
            return False
        self._text_beyond = None
        return True

    def _is_month(self, words: str) -> bool:
        reading = reading_of(words, self._calendar)
        return reading is not None and reading.start.precision == "month"

    def _may_head(self, following: str) -> bool:
        """Above a line with a date of its own, a bare date has more likely lost its title."""
        if not following:
            return False
        return bool(self._headings) or not self._is_dated(self._without_bullet(following))

    def _is_dated(self, words: str) -> bool:
        cells = self._split(words)
        return bool(cells) and looks_like_date(cells[0], self._calendar)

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
        if found := date_under(words, self._headings, self._calendar):
            return found
        if cells and cells[0][:1].isdigit():
            return f"{cells[0]} {self._headings[-1]}", cells[1]
        return self._headings[-1], without_markdown(words)

    def _split(self, line: str) -> tuple[str, ...]:
        last = date_last(line, self._calendar) if self._dates_last else ()
        return last or date_first(line, self._calendar)


def _is_set_off(line: str, words: str, following: str) -> bool:
    """Say whether a line is set off as a heading is. `words` is the line without its bullet."""
    if line.endswith(":") or (line.startswith("**") and line.endswith("**")):
        return True
    return line == words and bool(_BULLET.match(following))


def _unquoted(cell: str) -> str:
    cell = plain_text(cell)
    if found := re.fullmatch(r'"((?:[^"]|"")*+)"', cell):
        return found[1].replace('""', '"')
    return cell
