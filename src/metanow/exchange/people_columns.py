"""Choosing the columns that hold people: who takes part, and who is born or dies, or when."""

import re
from collections.abc import Mapping

from metanow.exchange.cells import read_list, yes_or_no
from metanow.exchange.date_columns import holds_dates
from metanow.exchange.people_cells import is_fact
from metanow.exchange.sheet import Columns, Sheet

LIFE_ROLES = ("born", "died")
PEOPLE_ROLES = ("people", *LIFE_ROLES, "facts", "needs_people")

_LONGEST_NAME = 80


def holds_people(sheet: Sheet, role: str, column: int) -> bool:
    """A column headed "Died" may as well hold a date, a toll, or yes and no."""
    if not sheet.sample(column):
        return True
    if role == "facts":
        return sheet.mostly(column, lambda cell: any(map(is_fact, read_list(cell))))
    return sheet.mostly(column, _lists_names) and not holds_dates(sheet, column, even_wrong=False)


def _lists_names(cell: str) -> bool:
    names = read_list(cell)
    return yes_or_no(cell) is None and all(
        len(name) <= _LONGEST_NAME and re.match(r"\W*[^\W\d]", name) for name in names
    )


def settle_lives(
    sheet: Sheet, columns: Columns, chosen: Mapping[str, int | None], named: Mapping[str, list[int]]
) -> None:
    """Take Born and Died as dates where the GM picked them, or the table has no other date."""
    of = columns.of
    picked = {role: of[role] for role in LIFE_ROLES if role in chosen and role in of}
    headed = {role: named[role][0] for role in LIFE_ROLES if role in named and role not in chosen}
    lives = {role: it for role, it in (headed | picked).items() if _are_dates(sheet, role, it)}
    dates = [*columns.could_be_date, *(of[it] for it in ("date", "year") if it in of)]
    has_own_date = any(chosen.get(it) is not None for it in ("date", "year")) or any(
        it not in lives.values() and not _is_a_count(sheet, it) for it in dates
    )
    if sheet.tool == "Aeon Timeline" or (has_own_date and not columns.could_be_date):
        lives = {role: it for role, it in lives.items() if role in picked}
    elif lives.keys() & picked.keys() or (lives and not has_own_date):
        columns.could_be_date = ()
        of.pop("date", None)
    else:
        lives = {}
    of.update(lives)
    columns.lives = tuple(lives)


def _are_dates(sheet: Sheet, role: str, column: int) -> bool:
    return holds_dates(sheet, column) and not holds_people(sheet, role, column)


def _is_a_count(sheet: Sheet, column: int) -> bool:
    """Say whether it only passes for a date because any number could be a year, as an age does."""
    worded = re.search("date|year|when|start", sheet.headers[column], re.I)
    return not worded and all(re.fullmatch(r"\d{1,3}", it) for it in sheet.sample(column))
