"""An open campaign, and the one path by which anything is written to it."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from metanow.base.errors import MetanowError
from metanow.base.happenings import dump_happening
from metanow.base.records import END, Kind, View
from metanow.base.words import listed
from metanow.campaign.about import ABOUT
from metanow.campaign.backups import Backups
from metanow.campaign.command import Ask, Command, ProtocolLine, Reply
from metanow.campaign.context import CommandContext, Snapshot
from metanow.campaign.folder import DataFolder
from metanow.campaign.mishaps import FILE_GONE, UNREADABLE, offer_backup, rescue
from metanow.campaign.pause import check_unpaused
from metanow.campaign.protocol import read_line
from metanow.campaign.retracing import Retrace
from metanow.campaign.seat import HOST, Seat
from metanow.dates import calendar_of, refusing_with_names, storing_calendar, with_names
from metanow.dice import Dice, RandomDice
from metanow.store.file import CampaignFile
from metanow.store.waiting import waiting_at_most

T = TypeVar("T")


class OpenCampaign:
    """It holds no state of its own, so any number of threads and processes may share a file."""

    def __init__(
        self,
        path: Path,
        roller: Dice | None = None,
        folder: DataFolder | None = None,
        *,
        upgrade: bool = True,
    ) -> None:
        """Without `upgrade`, a file of an older format stays so until a command is sent."""
        self._roller = roller or RandomDice()
        self._folder = folder
        self._rescuing = threading.Lock()
        self._rescued: MetanowError | None = None
        try:
            self.file = CampaignFile.open(path)
        except MetanowError as refusal:
            if refusal.code not in UNREADABLE:
                raise
            raise offer_backup(refusal, self._backups, path, None) from refusal
        # A file that is read-only, or held by another program, can still be looked at.
        if upgrade:
            with suppress(MetanowError), waiting_at_most(0):
                self._upgrade()

    def __enter__(self) -> "OpenCampaign":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        with self.naming_the_way_out(), self.file.transaction():
            yield Snapshot(self.file.remembered(), self.file.log, self.file.revision)

    def send(self, line: object, seat: Seat = HOST) -> Reply:
        """Carry out one line of the protocol, or raise its refusal."""
        read = self.read(line)
        return self.do(read, seat) if isinstance(read, Command) else self.ask(read, seat)

    def read(self, line: object) -> Command | Ask:
        """Check a line of the protocol, reading its dates in this campaign's calendar."""
        return read_line(line, view=_AsItStands(self))

    def ask(self, ask: Ask, seat: Seat = HOST) -> Reply:
        with self.snapshot() as snapshot, refusing_with_names(snapshot.view):
            check_allowed(ask, seat, snapshot.view)
            answer, calendar = ask.answer_to(seat, snapshot), calendar_of(snapshot.view)
        return with_names({"ok": True, **(answer() if callable(answer) else answer)}, calendar)

    def do(self, command: Command, seat: Seat = HOST) -> Reply:
        """Check, decide and commit, in one transaction."""
        request = command.request and _request_key(seat, command.request)
        with self._writing():
            if request and (first_reply := self.file.reply_to(request)):
                return first_reply
            check_allowed(command, seat, self.file.records)
            check_unpaused(command, self.file.records)
            if command.guarded and command.seen not in (None, self.file.revision):
                raise MetanowError(
                    "stale", "The table has moved on since you last looked. Look, then try again."
                )
            self.file.advance()
            reply = {"ok": True, **self._carry_out(command, seat)}
            if seat.is_host:
                reply["revision"] = self.file.revision
            if request:
                self.file.keep_reply(request, reply)
        return reply | self._back_up() if command.backs_up else reply

    def rescue(self) -> MetanowError:
        """Once the file is no longer in place, save its play, and return the news of that."""
        with self._rescuing:
            self._rescued = self._rescued or rescue(self.file, self._backups)
            return MetanowError(FILE_GONE, self._rescued.message, **self._rescued.details)

    @contextmanager
    def naming_the_way_out(self) -> Iterator[None]:
        """Have the refusal of a file that is damaged, or has gone, say where the play is safe."""
        try:
            yield
        except MetanowError as refusal:
            if refusal.code == FILE_GONE:
                raise self.rescue() from refusal
            if refusal.code not in UNREADABLE:
                raise
            campaign_id = None
            with suppress(MetanowError), self.file.transaction():
                campaign_id = self.file.id
            raise offer_backup(refusal, self._backups, self.file.path, campaign_id) from refusal

    @property
    def _backups(self) -> Backups:
        return Backups(self._folder or DataFolder())

    def _back_up(self) -> Reply:
        """The command stands whatever becomes of its backup, so a fault is no refusal."""
        try:
            self._backups.roll(self.file, last=True)
        except (MetanowError, OSError) as fault:
            return {"backed_up": False, "backup_fault": str(fault)}
        return {"backed_up": True}

    def _upgrade(self) -> None:
        self.file.upgrade(lambda: self._backups.before_upgrade(self.file))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self.naming_the_way_out():
            self._upgrade()
            with self.file.transaction(write=True):
                self._rescued = None  # The file is in place, or is back.
                yield

    def _carry_out(self, command: Command, seat: Seat) -> Reply:
        with refusing_with_names(self.file.records):
            if isinstance(command, Retrace):
                reply: Reply = {**command.retrace(self.file.log)}
            else:
                reply = self._play(command, seat)
        return with_names(reply, calendar_of(self.file.records))

    def _play(self, command: Command, seat: Seat) -> Reply:
        context = CommandContext(self.file.records, command.table_dice(self._roller), seat)
        reply = command.decide(context) or {}
        context.dice.check_all_used()
        commit(self.file, context, command.as_logged(storing_calendar(context.draft)))
        if not seat.is_host or not context.outcomes:
            return reply
        # What happened may hold secrets, so only the host is told. Of a skip, the last day is.
        last = context.outcomes[-1]
        return reply | {
            "happened": [dump_happening(happened) for happened in last.happened],
            "dice": [vars(roll) for roll in last.dice],
        }


class _AsItStands(View):
    """A view that looks afresh each time it is asked, so that a line with no date costs no look."""

    def __init__(self, campaign: OpenCampaign) -> None:
        self._campaign = campaign

    def get(self, kind: Kind[T], key: str = "") -> T | None:
        with self._campaign.snapshot() as snapshot:
            return snapshot.view.get(kind, key)

    def scan(
        self, kind: Kind[T], start: str = "", stop: str = END, *, backwards: bool = False
    ) -> Iterator[T]:
        with self._campaign.snapshot() as snapshot:
            return iter(list(snapshot.view.scan(kind, start, stop, backwards=backwards)))


def commit(file: CampaignFile, context: CommandContext, command: Reply) -> None:
    """Write a command's entries as one step, numbered by the revision that it makes."""
    context.end_entry()
    step, time = file.revision, datetime.now(UTC).isoformat(timespec="seconds")
    for outcome in context.outcomes:
        file.log.append(step, time, context.seat.name, command, outcome)


def check_allowed(line: ProtocolLine, seat: Seat, view: View) -> None:
    game = view.one(ABOUT).game
    if game not in line.games:
        games = listed(sorted(name.title() for name in line.games))
        raise MetanowError(
            "wrong_game", f"That belongs to {games}, and this campaign plays {game.title()}."
        )
    if not (seat.is_host or line.permits(seat, view)):
        raise MetanowError("forbidden", "Your seat may not do that. Ask the host.")


def _request_key(seat: Seat, request: str) -> str:
    """Keep each seat's request ids apart, without storing whose they are."""
    return hashlib.sha256(f"{seat.id}\n{request}".encode()).hexdigest()[:32]
