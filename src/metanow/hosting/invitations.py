"""Invitations: short codes, which are safe because guessing at them is slow.

The internet has too many guessers for that, so there only an invitation's long code is good.
"""

import hmac
import secrets
import threading
import time
from collections import deque
from functools import cached_property

from metanow.base.errors import MetanowError
from metanow.hosting.hosted import HostedCampaign
from metanow.hosting.keys import Keys, hashed

# No letters that look like digits, and no vowels, so a code spells nothing.
_LETTERS = "bcdfghjkmnpqrstvwxz23456789"
_LENGTH = 6
_LONG_BYTES = 16
_WINDOW_SECONDS = 60
_MISSES_EACH = 10
_MISSES_IN_ALL = 100


class Invitations:
    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._misses: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()

    def code(self, hosted: HostedCampaign) -> str | None:
        found = self._keys.run(
            "SELECT code FROM invitations WHERE campaign = ? AND slug = ?", hosted.id, hosted.slug
        )
        return found[0][0] if found else None

    def long_code(self, hosted: HostedCampaign) -> str | None:
        code = self.code(hosted)
        return code and self._lengthened(hosted.id, code)

    def open(self, hosted: HostedCampaign) -> None:
        if self.code(hosted) is None:
            code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
            self._keys.run(
                "REPLACE INTO invitations VALUES (?, ?, ?)", hosted.id, code, hosted.slug
            )

    def close(self, hosted: HostedCampaign) -> None:
        self._keys.run("DELETE FROM invitations WHERE campaign = ?", hosted.id)

    def renew(self, hosted: HostedCampaign) -> bool:
        """Give an open invitation another code, and say whether there was one."""
        if self.code(hosted) is None:
            return False
        self.close(hosted)
        self.open(hosted)
        return True

    def look_up(self, code: str, client: str) -> tuple[str, str]:
        """Return the id and the slug of the campaign that a code invites to."""
        with self._lock:
            now = time.monotonic()
            while self._misses and self._misses[0][0] < now - _WINDOW_SECONDS:
                self._misses.popleft()
            mine = sum(who == client for _, who in self._misses)
            if mine >= _MISSES_EACH or len(self._misses) >= _MISSES_IN_ALL:
                raise MetanowError("too_many_guesses", "Too many wrong codes. Wait a minute.")
            sql = "SELECT campaign, slug FROM invitations WHERE code = ?"
            for campaign, slug in self._keys.run(sql, code.strip().lower()):
                return campaign, slug
            self._misses.append((now, client))
        raise no_invitation()

    def look_up_long(self, long_code: str) -> tuple[str, str]:
        """No guess can hit, and counting misses would only let a stranger shut others out."""
        for campaign, code, slug in self._keys.run("SELECT campaign, code, slug FROM invitations"):
            if hmac.compare_digest(hashed(long_code), hashed(self._lengthened(campaign, code))):
                return campaign, slug
        raise no_invitation()

    def _lengthened(self, campaign: str, code: str) -> str:
        """It follows from the short code, so the two are opened, renewed and closed as one."""
        digest = hmac.digest(self._secret, f"{campaign} {code}".encode(), "sha256")
        return digest[:_LONG_BYTES].hex()

    @cached_property
    def _secret(self) -> bytes:
        return self._keys.secret("invitations").encode()


def no_invitation() -> MetanowError:
    return MetanowError(
        "no_such_invitation",
        "That invitation is closed, or the link is mistyped. Ask the host to show it again.",
    )
