"""The marks round Metanow's part of a note, by which it knows its own notes, and any edit to them.

    %% Metanow keeps this part up to date. gm 1f0c… 9a41… 77be… 03d5… %%
    ## Versions
    %% Metanow's part ends here. %%

Obsidian hides both, as it does all between pairs of %%.
"""

import re
from typing import Literal, NamedTuple, cast

from metanow.campaign.exchange.records import digest

Readers = Literal["gm", "party"]

_CLOSING = "%% Metanow's part ends here. %%"
_LEAD = "%% Metanow keeps this part up to date."
_OPENING = re.compile(rf"^{_LEAD} (gm|party)((?: [0-9a-f]{{16}}){{4}}) %%\n", re.M)


class Owner(NamedTuple):
    """`edition` is a digest of the campaign and the reader, and `subject` of what a note is on."""

    readers: Readers
    edition: str
    subject: str


class MarkedNote(NamedTuple):
    """A note's text, cut at the marks, with the digests that the opening one holds."""

    owner: Owner
    above: str
    part: str
    below: str
    rest_digest: str
    part_digest: str

    @property
    def part_is_as_written(self) -> bool:
        return digest([self.part.strip()]) == self.part_digest

    def is_as_written(self, path: str) -> bool:
        """Moving a note, or copying it, counts as an edit."""
        rest = _digest_of_rest(path, self.above, self.below)
        return rest == self.rest_digest and self.part_is_as_written

    def with_part(self, part: str) -> "MarkedNote":
        return self._replace(part=part, part_digest=digest([part.strip()]))

    @property
    def text(self) -> str:
        opening = " ".join((*self.owner, self.rest_digest, self.part_digest))
        return f"{self.above}{_LEAD} {opening} %%\n{self.part}{_CLOSING}{self.below}"


def marked(owner: Owner, path: str, above: str, part: str) -> MarkedNote:
    return MarkedNote(owner, above, "", "\n", _digest_of_rest(path, above, ""), "").with_part(part)


def _digest_of_rest(path: str, above: str, below: str) -> str:
    return digest([path, above.strip(), below.strip()])


def read_marks(text: str) -> MarkedNote | None:
    if not (opening := _OPENING.search(text)):
        return None
    edition, subject, rest_digest, part_digest = opening[2].split()
    part, _, below = text[opening.end() :].partition(_CLOSING)
    owner = Owner(cast(Readers, opening[1]), edition, subject)
    return MarkedNote(owner, text[: opening.start()], part, below, rest_digest, part_digest)
