"""Who is acting."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Seat:
    """A place at the table. `character` is the id of the dreamer or traveller that it plays."""

    id: str
    name: str
    character: str | None = None

    @cached_property
    def is_host(self) -> bool:
        return self == HOST


HOST = Seat("host", "the host")
TELEVISION = "table"
"""The character of a seat that shows only what every seat knows."""
TABLE = Seat(f"as-{TELEVISION}", "the table", TELEVISION)
