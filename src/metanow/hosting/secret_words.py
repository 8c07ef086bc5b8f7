"""Secret words, by which distant players get their seats back without the host.

A browser keeps a seat's token for one address, and a tunnel's address is new each time. A word is
weaker than a token, so it is good only with the invitation, and only until a few wrong tries.
"""

import hashlib
import secrets
import threading

from metanow.base.errors import MetanowError
from metanow.base.names import fold
from metanow.hosting.keys import Keys

SHORTEST = 6
_TRIES = 5
_ROUNDS = 200_000


class SecretWords:
    """One campaign's words, by seat."""

    def __init__(self, keys: Keys, campaign_id: str) -> None:
        self._keys = keys
        self._campaign = campaign_id
        self._one_try_at_a_time = threading.Lock()

    def keep(self, seat_id: str, word: str) -> None:
        salt = secrets.token_bytes(16)
        self._keys.run(
            "DELETE FROM words WHERE (campaign, seat) NOT IN (SELECT campaign, id FROM seats)"
        )
        self._keys.run(
            "REPLACE INTO words VALUES (?, ?, ?, ?, 0)",
            self._campaign,
            seat_id,
            salt,
            _stretched(word, salt),
        )

    def proves(self, seat_id: str, word: str) -> bool:
        """Say whether the seat has a word that is still good. A wrong one is refused."""
        where, seat = "WHERE campaign = ? AND seat = ?", (self._campaign, seat_id)
        with self._one_try_at_a_time:
            found = self._keys.run(f"SELECT salt, hash, misses FROM words {where}", *seat)
            if not found or found[0][2] >= _TRIES:
                return False
            salt, kept, _ = found[0]
            if secrets.compare_digest(_stretched(word, salt), kept):
                return True
            self._keys.run(f"UPDATE words SET misses = misses + 1 {where}", *seat)
        raise MetanowError(
            "wrong_word",
            "That is not this seat’s secret word. Try again, or leave it empty and the host will "
            "let you in.",
        )


def check_length(word: str) -> None:
    if len(fold(word)) < SHORTEST:
        raise MetanowError(
            "bad_field", f"A secret word has at least {SHORTEST} letters. Or leave it empty."
        )


def _stretched(word: str, salt: bytes) -> bytes:
    return hashlib.pbkdf2_hmac("sha256", fold(word).encode(errors="replace"), salt, _ROUNDS)
