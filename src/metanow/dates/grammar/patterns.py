"""Patterns that are compiled on first use, since most commands read no date."""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        method = getattr(re.compile(self._source), name)
        setattr(self, name, method)
        return method


def pattern(source: str) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Uncompiled(source))
