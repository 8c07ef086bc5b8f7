"""Peeling off what stands around a date's numbers: its era, its time, "about", "early"."""

import re

from metanow.dates.grammar import vocabulary as words
from metanow.dates.grammar.names import ERA_MARK, WEEKDAY_MARK, CalendarNames
from metanow.dates.grammar.parts import DateHints, NoFormError, Parts, UnreadableError
from metanow.dates.grammar.patterns import pattern

ERA = pattern(ERA_MARK)
_MINUS = pattern(r"^-|(?<=[^\d-] )-(?=\d[\d,]*$)|(?<=\d, )-(?=\d[\d,]*$)")
_THOUSANDS = pattern(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])|^\d{1,3}(?: \d{3})+(?= \D|$)")
_DOTTED_THOUSANDS = pattern(r"^[1-9]\d{0,2}(?:\.\d{3})+(?=$| ?(?:bp|years))")
_APOSTROPHE = pattern(r"(?<![^ /.-])'(?=\d\d(?!\d))")


class DateText:
    """One date's text, less the words around it, which have gone into its `parts`."""

    def __init__(self, marked: str, names: CalendarNames, hints: DateHints) -> None:
        self.names, self.hints, self.parts = names, hints, Parts()
        self.marked = text = marked.replace("–", "-")
        text = self._without_era(self._without_time(self._without_circa(text)))
        text, said_year = words.YEAR_WORD.subn(" ", text)
        self.parts.sure_year = bool(said_year)
        text = self._without_circa(self._without_qualifier(_without_filler(text)))
        text, minus = _MINUS.subn("", text.removeprefix("+") if "-" in text else text, 1)
        self.parts.minus = bool(minus)
        self.ungrouped = text
        text = _THOUSANDS.sub(lambda digits: re.sub("[ ,]", "", digits[0]), text)
        if self.parts.era or not text[-1:].isdigit():
            text = _DOTTED_THOUSANDS.sub(lambda digits: digits[0].replace(".", ""), text)
        self.text = self._without_apostrophe(text)

    @property
    def year_is_marked(self) -> bool:
        return bool(self.parts.era or self.parts.minus or self.parts.sure_year)

    def _without_circa(self, text: str) -> str:
        text, circa = words.CIRCA.subn("", text)
        self.parts.circa |= bool(circa)
        return text

    def _without_time(self, text: str) -> str:
        if self.names.calendar.earthly:
            text = words.EARTH_WEEKDAY.sub("", text)
        text = text.replace(WEEKDAY_MARK, " ")
        if not (found := words.TIME.search(text)):
            return text
        hour, minute, second = (int(number or 0) for number in found.groups()[:3])
        if half := found[4]:
            hour = hour % 12 + 12 * (half == "p")
        self.parts.time = 3600 * (12 if found[5] == "noon" else hour) + 60 * minute + second
        return text[: found.start()] + text[found.end() :]

    def _without_era(self, text: str) -> str:
        if marks := ERA.findall(text):
            if len(marks) > 1:
                raise NoFormError("gives its era twice. Keep one.")
            self.parts.era = self.names.era(marks[0])
            return ERA.sub(" ", text).replace("( )", "")
        return text

    def _without_qualifier(self, text: str) -> str:
        if found := words.QUALIFIER.match(text):
            self.parts.qualifier = words.QUALIFIERS[(found.lastindex or 1) - 1]
            # In "spring -44" the dash is a minus, and in "mid-1944" it is not.
            return text[found.end() - found[0].endswith(" -") :]
        if text.startswith(("<", ">")):
            self.parts.qualifier = "before" if text[0] == "<" else "after"
            return text[1:].lstrip()
        return text

    def _without_apostrophe(self, text: str) -> str:
        text, shortened = _APOSTROPHE.subn("", text)
        if shortened and self.hints.century is None:
            raise UnreadableError("leaves out its century. Type the whole year.", "ambiguous_date")
        return text


def _without_filler(text: str) -> str:
    return " ".join(words.FILLER.sub("", text).split()).strip(" ,")
