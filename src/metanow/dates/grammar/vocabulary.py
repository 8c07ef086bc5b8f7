"""The small words around a date. They are matched in lower case, without accents."""

from metanow.dates.given import Qualifier
from metanow.dates.grammar.patterns import pattern

LETTER = r"[^\W\d_]"
_WORD_ENDS = rf"(?!{LETTER})"

CIRCA = pattern(
    r"^(?:[~≈]|c\.|(?:circa|circ|cca|ca|c|about|abt|around|approximately|approx|roughly|probably"
    r"|perhaps|est|fl|vers|environ|um|etwa|hacia|cerca|verso|rond|omstreeks|około|ok)"
    rf"{_WORD_ENDS}\.?) ?"
    r"|(?: ?\(\?\)|(?<![?-]) ?\?|-? ?ish| or so| or thereabouts"
    r"|,? \(?(?:approx|circa|ca)\.?\)?|~)$"
)

EARTH_WEEKDAY = pattern(
    r"^(?:(?:mon|tue?s?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|lunes|martes|miercoles|jueves|viernes|sabado|domingo)\.?,? "
)

_ZONE = r"(?:(?:utc|gmt)(?:[+-]\d\d?(?::?\d\d)?(?![-/.:\d]))?|z|bst|ces?t|[ecmp][sd]t)"
TIME = pattern(
    r"(?:(?<=\d)t|,? (?:at )?)"
    r"(?:(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?|(?= ?[ap]\.?m\.?$))(?: ?([ap])\.?m\.?)?"
    rf"(?: ?(?:\({_ZONE}\)|{_ZONE}|[+-]\d\d(?::?\d\d)?(?![-/.:\d])))?|(noon|midnight)$)"
)

FILLER = pattern(
    r"(?<=\d)(?:st|nd|rd|th|er|ere|eme|e|de|ste|o|°|\.o)(?!\w)"
    r"|\b(?:of|the|de|del|do|du|van)\b|^(?:on|in|during|le|el|am|im|en|il|op|w|dnia) "
)
YEAR_WORD = pattern(
    r"\b(?:year|anno|ano|annee|an|jahre?|jaar|roku|rok|года?)\b|(?<=\d) ?[rг]\.?(?= |$)"
)

_QUALIFIERS: dict[Qualifier, str] = {
    "early": r"early(?: in)?|beginning|start|debut|anfang",
    "mid": r"mid|middle|milieu|mitte",
    "late": r"late(?: in)?|end|fin|ende",
    "first half": r"(?:first|1) half",
    "second half": r"(?:second|2|latter) half",
    "spring": r"spring|printemps|fruhling|fruhjahr|primavera|lente|wiosna",
    "summer": r"summer|ete|sommer|verano|verao|estate|zomer|lato",
    "autumn": r"autumn|fall|automne|herbst|otono|outono|autunno|herfst|jesien",
    "winter": r"winter|hiver|invierno|inverno|zima",
    "before": r"before|bef|pre|by|prior to|avant|vor|antes|prima|voor|przed",
    "after": r"after|aft|post|apres|nach|despues|depois|dopo|na|po",
}
QUALIFIERS = tuple(_QUALIFIERS)
QUALIFIER = pattern(
    rf"^(?:{'|'.join(f'({words})' for words in _QUALIFIERS.values())}){_WORD_ENDS}[-–., ]*"
)
"""Its groups are in the order of `QUALIFIERS`."""

CENTURY = (
    r"century|centuries|cent\.?|c\.?|siecles?|s\.|jahrhunderts?|jh\.?|siglo|seculo|secolo|sec\.?"
    r"|eeuw|wieku?|w\.?"
)
MILLENNIUM = r"millenn?ium|millenn?ia|millenaire|jahrtausend|milenio|millennio"

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINAL_WORDS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}
ORDINAL_WORDS |= {f"twenty-{word}": 20 + n for word, n in ORDINAL_WORDS.items() if n < 10}
ORDINAL_WORDS["thirtieth"], ORDINAL_WORDS["thirty-first"] = 30, 31

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN_NUMBERS = {"x" * (n // 10) + _ROMAN_UNITS[n % 10]: n for n in range(1, 40)}

AGE_UNIT = pattern(r"(?<![a-z])(?:[kmbg]ya|[kmg]a|bp|before present|(?:years|yrs) ago)(?![a-z])")
AGE_SCALE = pattern(r"(?<![a-z])(?:(thousand|million|billion)(s of years)?|([kmg])yrs?(?![a-z]))")
"""What multiplies a header's unit, as in "Years ago (millions)" and "kyr BP"."""
SCALES = {"thousand": 3, "million": 6, "billion": 9, "k": 3, "m": 6, "b": 9, "bn": 9, "g": 9}

RANGE_OPENER = pattern(r"^(?:from|between|bet\.?|du|de|von|vom|desde|dal|van|od|entre|zwischen) ")
RANGE_MARK = pattern(
    r"[ -](?:to|until|till|through|thru|and|au?|al|bis|und|et|hasta|ate|tot|do)[ -]"
    r"| ?(?:--|->|[-–~/→]|\.{2,3}) ?"
)
NO_END = pattern(
    r"(?:the )?(?:present(?: day)?|now|today|date|ongoing|current|incumbent|onwards?|\?+|\.\.|heute"
    r"|aujourd'hui|presente|actualidad|hoy|hoje|oggi|heden|nu|obecnie|)"
)
OPEN_RANGE = pattern(
    r"(?:since|from|depuis|seit|ab|desde|sinds|od) (.+?)(?: on(?:wards?)?)?|(.+?)(?: onwards?|\+)"
)
