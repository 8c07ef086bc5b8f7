"""The host's own records: hashes of tokens, seats, invitations, and campaigns kept elsewhere.

They live in the data folder and in no campaign, so no copy, backup or undo carries a key.
"""

import hashlib
import secrets
import sqlite3
import threading
from pathlib import Path
from typing import Any

from metanow.base.errors import MetanowError
from metanow.campaign.folder import DataFolder

_HOST_TOKENS_KEPT = 100
_SCHEMA = """
CREATE TABLE IF NOT EXISTS hosts (hash TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS elsewhere (slug TEXT PRIMARY KEY, path TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS invitations (
    campaign TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, slug TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS gms (
    campaign TEXT PRIMARY KEY, slug TEXT NOT NULL, hash TEXT NOT NULL UNIQUE
);
CREATE TABLE IF NOT EXISTS secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS words (
    campaign TEXT NOT NULL, seat TEXT NOT NULL, salt BLOB NOT NULL, hash BLOB NOT NULL,
    misses INTEGER NOT NULL,
    PRIMARY KEY (campaign, seat)
);
CREATE TABLE IF NOT EXISTS seats (
    campaign TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, character TEXT,
    confirmed INTEGER NOT NULL, hash TEXT NOT NULL UNIQUE,
    PRIMARY KEY (campaign, id)
);
"""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash is as good as a slow one."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Keys:
    def __init__(self, folder: DataFolder) -> None:
        self._path = folder.path / "host.sqlite"
        self._lock = threading.Lock()
        try:
            folder.path.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                self._path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self._connection.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as fault:
            raise self._unusable(fault) from fault

    def run(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as fault:
            raise self._unusable(fault) from fault

    def close(self) -> None:
        self._connection.close()

    def mint_host_token(self) -> str:
        """Make a token for a new link. Older links go on working, so open tabs survive."""
        token = new_token()
        self.run("INSERT INTO hosts VALUES (?)", hashed(token))
        self.run(
            "DELETE FROM hosts WHERE rowid <= (SELECT max(rowid) FROM hosts) - ?", _HOST_TOKENS_KEPT
        )
        return token

    def is_host(self, token: str | None) -> bool:
        return bool(token and self.run("SELECT 1 FROM hosts WHERE hash = ?", hashed(token)))

    def secret(self, name: str) -> str:
        """Return this data folder's random secret of that name, which is made on first use."""
        self.run("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, new_token())
        return str(self.run("SELECT secret FROM secrets WHERE name = ?", name)[0][0])

    def is_any_a_seat(self, tokens: list[str]) -> bool:
        seats = {it for (it,) in self.run("SELECT hash FROM seats")}
        return not seats.isdisjoint(map(hashed, tokens))

    def remember(self, slug: str, path: Path) -> None:
        self.run("INSERT OR REPLACE INTO elsewhere VALUES (?, ?)", slug, str(path))

    def elsewhere(self) -> dict[str, Path]:
        return {slug: Path(path) for slug, path in self.run("SELECT slug, path FROM elsewhere")}

    def _unusable(self, fault: Exception) -> MetanowError:
        return MetanowError(
            "bad_data_folder",
            f"{self._path} cannot be used: {fault}. Free some space, or pick another folder with "
            "--data. If the file is damaged, delete it: it holds seats, and no campaign.",
        )
