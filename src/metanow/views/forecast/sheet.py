"""A whole forecast as one SVG file."""

import textwrap
from collections.abc import Sequence
from html import escape

from metanow.views.forecast.answers import ForecastText, Section
from metanow.views.forecast.plots import HEIGHT, TRAIL_KEY, WIDTH, bars, text, trail_plot

_MARGIN, _GAP = 24, 24
_COLUMN = 2 * WIDTH + _GAP
_LINE = 19
_LETTERS_IN_A_LINE = 88

_STYLE = """
svg { font: 13px system-ui, sans-serif; fill: #1c2230 }
.paper { fill: #fff }
.title { font-size: 20px; font-weight: 600 }
.question { font-size: 15px; font-weight: 600 }
.aside, .odds-tick { fill: #596178 }
.odds-tick, .odds-share { font-size: 11px }
.odds-strength { color: #b26a00 }
.odds-inertia { color: #5558c8 }
.odds-rule { stroke: #d5d8e2 }
.odds-bar { fill: currentColor }
.odds-band { fill: currentColor; opacity: .2 }
.odds-mean { fill: none; stroke: currentColor; stroke-width: 2 }
"""


def forecast_sheet(title: str, tellings: Sequence[ForecastText]) -> str:
    """Draw each forecast in a column of its own."""
    columns = [_Column(_MARGIN + n * (_COLUMN + 2 * _GAP), it) for n, it in enumerate(tellings)]
    width = columns[-1].left + _COLUMN + _MARGIN
    height = max(column.foot for column in columns) + _MARGIN
    marks = "\n".join(mark for column in columns for mark in column.marks)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}"><title>A forecast for {escape(title)}</title>'
        f'<style>{_STYLE}</style><rect class="paper" width="100%" height="100%"/>\n{marks}</svg>\n'
    )


class _Column:
    def __init__(self, left: int, telling: ForecastText) -> None:
        self.left, self.foot = left, 0
        self.marks: list[str] = []
        self._write(telling.title, "title", space=_MARGIN)
        self._write(telling.summary, "news", space=6)
        self._write(f"{telling.method} {TRAIL_KEY}", "aside")
        for section in telling.sections:
            self._section(section)

    def _section(self, section: Section) -> None:
        self._write(section.question, "question", space=_GAP)
        for answer in section.answers:
            self._write(answer.news, "news", space=8)
            self._write(f"{answer.odds} ({answer.marking})", "aside")
            if answer.plotted:
                self._place(0, bars(answer.plotted, section.scale))
                if answer.trail:
                    self._place(WIDTH + _GAP, trail_plot(answer.trail, section.scale))
                self.foot += HEIGHT + 6
        self._write(section.note, "aside")

    def _write(self, words: str, style: str, space: int = 0) -> None:
        self.foot += space
        for line in textwrap.wrap(words, _LETTERS_IN_A_LINE):
            self.foot += _LINE
            self.marks.append(text(self.left, self.foot, line, style, "start"))

    def _place(self, across: int, plot: str) -> None:
        self.marks.append(
            f'<g transform="translate({self.left + across} {self.foot + 6})">{plot}</g>'
        )
