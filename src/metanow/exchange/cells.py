"""What is in a cell: HTML, links, lists, and text that a spreadsheet would run."""

import html
import re
from collections.abc import Iterable

_BLOCKS = "p|div|blockquote|h[1-6]|ul|ol|dl|table|pre|figure|section|article|hr"
_LINES = "br|li|tr|dt|dd|cite|figcaption"
_INLINE = (
    "a|abbr|audio|b|big|body|center|code|del|em|embed|font|html|i|iframe|img|ins|mark|object|q|s|"
    "small|source|span|strike|strong|sub|sup|svg|tbody|td|th|thead|time|tt|u|video|wbr"
)
_ATTRIBUTES = r"""(?:[\s/](?:"[^"<]*"|'[^'<]*'|[^<>])*+)?>"""
# Only HTML's own tags count, so that "<redacted>" and "a < b" stay as they were written.
_UNSEEN = re.compile(r"<!--.*?(?:-->|$)|<(script|style)\b.*?(?:</\1\s*>|$)", re.I | re.S)
_BLOCK = re.compile(rf"(?:</?(?:{_BLOCKS}){_ATTRIBUTES}\s*)+", re.I)
_LINE = re.compile(rf"<(?:{_LINES}){_ATTRIBUTES}\n?", re.I)
_TAG = re.compile(rf"</?(?:{_INLINE}|{_LINES}){_ATTRIBUTES}", re.I)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});", re.I)

_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]*+)(?:\|([^\[\]\n]*+))?\]\]")
_EMPHASIS = re.compile(r"(\*\*|__)(?=\S)(.{1,500}?)\1|\[([^\[\]]{1,500})\]\([^()\s]*\)|\[\^\w+\]")
_ADDRESS = re.compile(r"<?(?:https?://|www\.)\S+|\S+\.(?:png|jpe?g|gif|svg|webp)", re.I)

_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "key", "on", "✓", "✔", "☑", "*", "ja", "wahr"}
_NO = {"", "no", "n", "false", "f", "0", "0.0", "off", "none", "☐", "nein", "falsch"}
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_NOTHING = {"-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "\\n"}
_QUOTED = r'"(?:[^"]|"")*+"'


def plain_text(cell: str) -> str:
    """Drop HTML's tags and the brackets of links, keep its breaks, and spell out its entities."""
    cell = without_wiki_links(cell.replace("\xa0", " "))
    if "<" in cell:
        cell = _BLOCK.sub("\n\n", _UNSEEN.sub("", cell))
        cell = _TAG.sub("", _LINE.sub("\n", cell))
    if "&" in cell:
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return cell.strip()


def without_wiki_links(text: str) -> str:
    """Turn [[Page#Part|alias]] into "alias", and [[Page]] into "Page"."""
    return _WIKI_LINK.sub(_words_of_link, text) if "[[" in text else text


def _words_of_link(link: re.Match[str]) -> str:
    bang, target, alias = link.groups()
    if bang and is_address(target):
        return ""
    page, _, part = target.rstrip("\\").partition("#")
    return bang + (alias or part.lstrip("^") or page).strip()


def without_markdown(words: str) -> str:
    """Drop Markdown's bold, its footnotes and the addresses of its links."""
    return _EMPHASIS.sub(lambda found: found[2] or found[3] or "", words).strip()


def is_address(cell: str) -> bool:
    return len(cell) < 2000 and bool(_ADDRESS.fullmatch(cell))


def yes_or_no(cell: str) -> bool | None:
    word = cell.lower()
    return word in _YES if word in _YES or word in _NO else None


def as_html(text: str) -> str:
    return _escaped(text).replace("\n", "<br>")


def _escaped(text: str) -> str:
    return re.sub(r"\[(?=\[)", "&#91;", html.escape(text, quote=False).replace("\xa0", "&nbsp;"))


def read_cell(cell: str) -> str:
    """Return the text that a spreadsheet's cell stands for."""
    cell = cell.strip()
    if cell.lower() in _NOTHING:
        return ""
    return plain_text(cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell)


def write_cell(text: str) -> str:
    """Return a cell that no spreadsheet will run, and that `read_cell` reads as this text."""
    if plain_text(text) != text:
        text = _escaped(text)
    return f"'{text}" if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bare.startswith(_FORMULA_STARTS) or bare.lower() in _NOTHING


def read_list(cell: str) -> tuple[str, ...]:
    """Split at semicolons, bars and line ends or, if it has none, at commas."""
    if not cell:
        return ()
    marks = ";|\n" if re.search("[;|\n]", re.sub(_QUOTED, "", cell)) else ","
    found = re.findall(rf"\s*+({_QUOTED}(?=\s*(?:[{marks}]|$))|[^{marks}]+)", cell)
    items = (
        item[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, item) else item.strip()
        for item in found
    )
    return tuple(dict.fromkeys(filter(None, items)))


def write_list(items: Iterable[str]) -> str:
    return "; ".join(
        '"' + item.replace('"', '""') + '"' if re.search('[,;|"]', item) else item for item in items
    )
