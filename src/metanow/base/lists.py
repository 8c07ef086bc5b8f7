"""Cutting a long list short."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def first_of(items: Iterable[T], most: int | None) -> tuple[list[T], bool]:
    """Return at most so many items, and whether there are more. Only one more is read."""
    rest = iter(items)
    return list(islice(rest, most)), any(True for _ in rest)
