"""Writing for Discord, so that what people typed shows just as they typed it."""

import re
from collections.abc import Iterator

from metanow.base.words import shortened
from metanow.views.markdown import escaped

LONGEST_MESSAGE = 2000
_LONGEST_QUOTE = 300


def plain(text: str) -> str:
    """Links are broken too, since inside one Discord would show the backslashes."""
    unlinked = escaped(text).replace("://", r"\://")
    return re.sub("@(?=everyone|here)", "@\u200b", unlinked)


def quoted(text: str) -> str:
    """Return it on one short line, to go inside marks such as `**`."""
    return plain(shortened(" ".join(text.split()), _LONGEST_QUOTE))


def as_read(content: str) -> str:
    """Return a message's words without its marks."""
    return re.sub(r"\\(.)|\*\*|~~", r"\1", content)


def messages(heading: str, text: str) -> Iterator[str]:
    """Yield as many messages as it takes. The first has the heading, in bold."""
    lead, rest = f"**{quoted(heading)}**\n" if heading.strip() else "", text.strip()
    while lead or rest:
        end = _end_of_part(rest, LONGEST_MESSAGE - _length(lead))
        yield (lead + plain(rest[:end])).strip()
        lead, rest = "", rest[end:].strip()


def _end_of_part(text: str, room: int) -> int:
    """Cut before escaping, so that no backslash is parted from its sign. Prefer a line's end."""
    end = min(len(text), room)
    while (length := _length(plain(text[:end]))) > room:
        end = end * room // length
    if end == len(text):
        return end
    gaps = (text.rfind(gap, end // 2, end) for gap in ("\n", " "))
    return next((it for it in gaps if it > 0), end)


def _length(text: str) -> int:
    """An emoji counts as two, which is safe however Discord counts it."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
