"""Earth's months and eras in other languages. Babel is loaded only when English will not do."""

from collections import defaultdict
from functools import cache
from typing import Literal

from metanow.base.names import unaccented

LANGUAGES = ("fr", "de", "de_AT", "es", "pt", "it", "nl", "pl", "sv", "da", "no", "ru")

# Spellings that are in use, but are not the ones that Unicode's locale data gives.
_ALSO = {"maerz": 3, "mrz": 3, "feber": 2, "setiembre": 9, "fevr": 2, "juill": 7}

# Each pattern is matched without accents, in lower case. People leave out dots and spaces freely.
BEFORE_CHRIST = (
    r"b\.? ?c\.?(?: ?e\.?)?|before christ"
    r"|av(?:ant|\.)? ?(?:j\.?[- ]?c\.?|jesus[- ]christ|notre ere|n\.? ?e\.?)|a\.?e\.?c\.?"
    r"|v\.? ?chr\.?|v\.? ?u\.? ?z\.?|v\.? ?c\.?|(?:vor|voor) christus"
    r"|a\.? ?(?:de )?(?:j\.? ?)?c\.?|antes de cristo|avanti cristo"
    r"|p\.? ?n\.? ?e\.?|przed (?:chrystusem|nasza era)|f\.? ?kr\.?|до н\.? ?э\.?"
)
AFTER_CHRIST = (
    r"a\.? ?d\.?|c\.? ?e\.?|anno domini"
    r"|ap(?:res|r?\.|r)? ?(?:j\.?[- ]?c\.?|jesus[- ]christ)|de notre ere"
    r"|na? ?\.? ?chr\.?|n\.? ?c\.?|u\.? ?z\.?|(?:nach|na) christus"
    r"|d\.? ?(?:de )?(?:j\.? ?)?c\.?|(?:despues|depois) de cristo|dopo cristo"
    r"|n\.? ?e\.?|naszej ery|e\.? ?kr\.?|н\.? ?э\.?"
)


@cache
def foreign_months() -> dict[str, int]:
    """Return the months' numbers by their names, less any name on which languages disagree."""
    from babel.dates import get_month_names

    widths: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
    contexts: tuple[Literal["format", "stand-alone"], ...] = ("format", "stand-alone")
    meanings: defaultdict[str, set[int]] = defaultdict(set)
    for language in LANGUAGES:
        for width in widths:
            for context in contexts:
                for number, name in get_month_names(width, context, language).items():
                    meanings[unaccented(name.casefold()).rstrip(".")].add(number)
    return _ALSO | {name: min(numbers) for name, numbers in meanings.items() if len(numbers) == 1}
