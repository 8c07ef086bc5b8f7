"""The facts of a scene as tables, for screen readers and for paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from metanow.base.words import sentence
from metanow.dates import spoken, spoken_stretch, written
from metanow.rules.waves.records import PRESENT
from metanow.views.picture.crests import heading_words
from metanow.views.picture.ground import inertia_words
from metanow.views.picture.lifelines import bar_dates, bar_words, heading
from metanow.views.picture.pins import threat_words
from metanow.views.picture.scene import Scene
from metanow.views.picture.trails import jump_words

_MOST_ROWS = 250


@dataclass(frozen=True)
class PictureRow:
    """`key` names the thing that the row is about, as its mark in the picture does."""

    key: str
    cells: tuple[str, ...]


@dataclass(frozen=True)
class PictureTable:
    """`kind` is the sort of thing that its rows' keys name. `more` rows were left out."""

    caption: str
    kind: str
    columns: tuple[str, ...]
    rows: tuple[PictureRow, ...]
    more: int


def tables(scene: Scene) -> list[PictureTable]:
    """Return those of the tables that have any rows."""
    made = [
        _table("Travellers", "who", ("Traveller", "Date", "If nobody jumps"), _travellers(scene)),
        _table("Waves", "wave", ("Wave", "Date", "Strength", "Origin", "Next"), _waves(scene)),
        _table("Cells", "cell", ("Cell", "Inertia"), _cells(scene)),
        _table("Events", "event", ("Event", "Date", "State"), _events(scene)),
        _table(heading(scene), "person", ("Who", "When", "State"), _lifelines(scene)),
        _table("Recent meta days", "day", ("Day", "What happened"), _days(scene)),
    ]
    return [table for table in made if table.rows]


def _table(
    caption: str, kind: str, columns: tuple[str, ...], rows: Iterator[PictureRow]
) -> PictureTable:
    every = tuple(rows)
    return PictureTable(caption, kind, columns, every[:_MOST_ROWS], max(0, len(every) - _MOST_ROWS))


def _travellers(scene: Scene) -> Iterator[PictureRow]:
    for pin in scene.pins:
        date = spoken(pin.date, scene.calendar) + (", embedded" if pin.embedded else "")
        yield PictureRow(pin.name, (pin.name, date, threat_words(pin.threat) or "No wave is near."))


def _waves(scene: Scene) -> Iterator[PictureRow]:
    for it in scene.crests:
        facts = (
            spoken(it.date, scene.calendar),
            str(it.strength),
            spoken(it.origin, scene.calendar),
            heading_words(it, scene.calendar),
        )
        yield PictureRow(it.id, (sentence(it.label), *facts))
    yield PictureRow(PRESENT, ("The present", spoken(scene.present, scene.calendar), "", "", ""))


def _cells(scene: Scene) -> Iterator[PictureRow]:
    for band in scene.bands:
        inertia = inertia_words(band).removeprefix("inertia ")
        years = spoken_stretch(band.start, band.end, scene.calendar)
        yield PictureRow(written(band.start, scene.calendar), (band.titled(years), inertia))


def _events(scene: Scene) -> Iterator[PictureRow]:
    for event in scene.events:
        more = f", and {event.more:,} more soon after" if event.more else ""
        yield PictureRow(event.id, (event.title, event.when + more, event.state))


def _lifelines(scene: Scene) -> Iterator[PictureRow]:
    for line in scene.lifelines:
        for bar in line.bars:
            yield PictureRow(line.id, (line.name, bar_dates(scene, bar), bar_words(line, bar)))
        if not line.bars:
            yield PictureRow(line.id, (line.name, "", line.absence))


def _days(scene: Scene) -> Iterator[PictureRow]:
    """The newest first. A day's jumps come after the night that began it."""
    lines = [(leg.day, jump_words(leg, scene.calendar)) for leg in scene.trails.legs if leg.jump]
    lines += [(clash.run.day, clash.words) for clash in scene.trails.clashes]
    for day, words in sorted(lines, key=lambda line: -line[0]):
        yield PictureRow(str(day), (f"Day {day}", words))
