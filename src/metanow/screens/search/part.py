"""The screen behind the search box. It shows secrets, so it is the host's."""

from collections.abc import Iterable
from functools import partial

from metanow.screens.screen import Part, Screen
from metanow.screens.search.results import results


def searching(parts: Iterable[Part]) -> Part:
    """Return the part that searches these others."""
    screens = [screen for part in parts for screen in part.screens]
    return Part([Screen("search", "host", "search/results.html", partial(results, screens))])
