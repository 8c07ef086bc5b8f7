"""One campaign's seats. A seat is an unguessable token, of which only the hash is kept."""

import secrets
import threading
from dataclasses import dataclass

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.seat import Seat
from metanow.hosting.keys import Keys, hashed, new_token


@dataclass(frozen=True)
class Holder:
    """A phone with a token. Until the host confirms it, it has only asked for a seat."""

    seat: Seat
    confirmed: bool

    @property
    def check(self) -> str:
        """A number shown on the phone and to the host, who can then tell two claims apart."""
        return f"{int(self.seat.id, 16) % 1000:03d}"


class Seating:
    """Every tap checks a seat, so they are held in memory. Only this writes them."""

    def __init__(self, keys: Keys, campaign_id: str) -> None:
        self._keys = keys
        self._campaign = campaign_id
        self._writing = threading.Lock()
        self.changes = 0
        self._by_hash = self._read()

    def holders(self) -> list[Holder]:
        return list(self._by_hash.values())

    def seats(self) -> list[Seat]:
        return [holder.seat for holder in self.holders() if holder.confirmed]

    def holder_of(self, token: str | None) -> Holder | None:
        return self._by_hash.get(hashed(token or ""))

    def find(self, seat_id: str) -> Holder:
        for holder in self.holders():
            if holder.seat.id == seat_id:
                return holder
        raise MetanowError("unknown_seat", "That seat is gone. Look at the list of seats again.")

    def sit(self, name: str) -> str:
        """Seat a newcomer, and return their token."""
        return self._add(name, None, confirmed=True)

    def claim(self, name: str, character: str | None) -> str:
        """Ask for somebody's place, and return a token that is good once the host confirms."""
        return self._add(name, character, confirmed=False)

    def confirm(self, seat_id: str) -> None:
        """Let a claim stand. Any other phone that held or claimed the name loses it."""
        claim = self.find(seat_id)
        for seat in self.seats():
            # The seat may have made or been given a character while the claim waited.
            if seat.name == claim.seat.name:
                self.assign(seat_id, seat.character)
        self._update(seat_id, "confirmed = ?", True)
        for other in self.holders():
            if other.seat.name == claim.seat.name and other.seat.id != seat_id:
                self.revoke(other.seat.id)

    def assign(self, seat_id: str, character: str | None) -> None:
        self._update(self.find(seat_id).seat.id, "character = ?", character)

    def revoke(self, seat_id: str) -> None:
        self._write("DELETE FROM seats WHERE campaign = ? AND id = ?", self._campaign, seat_id)

    def drop_claims(self) -> None:
        self._write("DELETE FROM seats WHERE campaign = ? AND NOT confirmed", self._campaign)

    def _add(self, name: str, character: str | None, *, confirmed: bool) -> str:
        alike = [holder for holder in self.holders() if holder.confirmed == confirmed]
        limits.check_room(len(alike) + 1, limits.SEATS, "seats")
        token = new_token()
        values = (secrets.token_hex(4), name, character, confirmed, hashed(token))
        self._write("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", self._campaign, *values)
        return token

    def _update(self, seat_id: str, setting: str, value: object) -> None:
        self._write(
            f"UPDATE seats SET {setting} WHERE campaign = ? AND id = ?",
            value,
            self._campaign,
            seat_id,
        )

    def _write(self, sql: str, *values: object) -> None:
        with self._writing:
            self._keys.run(sql, *values)
            self._by_hash = self._read()
            self.changes += 1

    def _read(self) -> dict[str, Holder]:
        rows = self._keys.run(
            "SELECT hash, confirmed, id, name, character FROM seats "
            "WHERE campaign = ? ORDER BY rowid",
            self._campaign,
        )
        return {key: Holder(Seat(*seat), bool(confirmed)) for key, confirmed, *seat in rows}
