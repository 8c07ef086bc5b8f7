"""How posting stands, as far as a screen may know it: everything but the address."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Status:
    trouble: str = ""
    """What the host should be told, if anything."""
    works: bool = False
    """Whether there is an address that Discord may still know."""
    topics: tuple[str, ...] = ()
    sent: int = 0
    waiting: int = 0
    unsure: tuple[str, ...] = ()
    """The messages that may not have arrived."""
