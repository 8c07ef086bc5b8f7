"""Metanow, the table for time-travel role-playing.

The names here are the whole of the library's public surface.
"""

from typing import TYPE_CHECKING

from metanow.base.errors import MetanowError

if TYPE_CHECKING:
    from metanow.library import Campaign, Player, create, open, read_calendar, restore

__version__ = "1.1.0"
__all__ = [
    "Campaign",
    "MetanowError",
    "Player",
    "__version__",
    "create",
    "open",
    "read_calendar",
    "restore",
]

if not TYPE_CHECKING:  # Type checkers would otherwise accept any name at all.

    def __getattr__(name: str) -> object:
        """Load the library on first use, so that the command line never waits for it."""
        if name not in __all__:
            raise AttributeError(f"module 'metanow' has no attribute {name!r}")
        from metanow import library

        return getattr(library, name)


def __dir__() -> list[str]:
    return __all__
