"""The shape of a “Previously…”, and writing one as text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from metanow.campaign.evenings.ending import EveningSpan
from metanow.dates import Calendar, with_names
from metanow.views.markdown import escaped

NOTHING_TO_TELL = "There is nothing to tell yet."


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Previously:
    """`then` tells of the evening, and `now` of how things stand. No section is empty."""

    evening: int
    heading: str
    scope: str
    then: tuple[Section, ...]
    now: tuple[Section, ...]

    @property
    def text(self) -> str:
        """Plain text, which reads well wherever it is pasted."""
        blocks = [
            "\n".join([it.heading, *(f"- {line}" for line in it.lines)])
            for it in (*self.then, *self.now)
        ]
        return "\n\n".join([f"{self.heading}\n{self.scope}", *(blocks or [NOTHING_TO_TELL])]) + "\n"

    @property
    def markdown(self) -> str:
        blocks = [
            f"## {it.heading}\n\n" + "\n".join(f"- {escaped(line)}" for line in it.lines)
            for it in (*self.then, *self.now)
        ]
        top = f"# {escaped(self.heading)}", escaped(self.scope)
        return "\n\n".join([*top, *(blocks or [NOTHING_TO_TELL])]) + "\n"


Lines = Mapping[str, Iterable[str]]
"""The lines of each section, by its heading."""


def summary(
    title: str, span: EveningSpan, whom: str, calendar: Calendar, then: Lines, now: Lines
) -> Previously:
    """How things stand `now` is left out of an evening that a later one has overtaken."""
    heading = f"Previously, in {title}" if span.end else f"So far, in {title}"
    scope = f"Evening {span.number}{_days(span)}{f', {whom}' if whom else ''}."
    sections = (_sections(it, calendar) for it in (then, now if span.is_latest else {}))
    return Previously(span.number, heading, scope, *sections)


def _days(span: EveningSpan) -> str:
    first = (span.before.meta_day if span.before else None) or 0
    last = span.end.meta_day if span.end else None
    if last is None:
        return ""
    return f", meta day {last}" if first == last else f", meta days {first} to {last}"


def _sections(lines: Lines, calendar: Calendar) -> tuple[Section, ...]:
    sections = (
        Section(heading, tuple(dict.fromkeys(_tidy(it, calendar) for it in told)))
        for heading, told in lines.items()
    )
    return tuple(it for it in sections if it.lines)


def _tidy(line: str, calendar: Calendar) -> str:
    return " ".join(with_names(line, calendar).split())
