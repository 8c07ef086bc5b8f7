"""A campaign as its host holds it: open, with its seats and its feed."""

import threading
from contextlib import suppress

from metanow.base.errors import MetanowError
from metanow.campaign.backups import Backups
from metanow.campaign.command import Command, Reply
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.seat import Seat
from metanow.hosting.discord.status import Status
from metanow.hosting.feed import Feed
from metanow.hosting.keys import Keys, hashed
from metanow.hosting.presence import Presence
from metanow.hosting.seating import Seating
from metanow.hosting.secret_words import SecretWords
from metanow.store.waiting import patiently


class HostedCampaign:
    def __init__(self, slug: str, campaign: OpenCampaign, keys: Keys) -> None:
        self.slug = slug
        self.campaign = campaign
        try:
            with self.campaign.snapshot():
                # The name is part of it, so that a file copied by hand shares no seats.
                self.id = hashed(f"{campaign.file.id} {slug}")[:32]
            self.feed = Feed(campaign)
            self.seating = Seating(keys, self.id)
        except BaseException:
            self.campaign.close()
            raise
        self.secret_words = SecretWords(keys, self.id)
        self.presence = Presence()
        self.fault: MetanowError | None = None
        """Why no backup can be made: the last one failed, or a check found damage."""
        self.discord: Status | None = None
        """How posting to Discord stands, if it has been set up."""
        self._backed_up: int | None = None
        self._one_at_a_time = threading.Lock()

    def send(self, line: object, seat: Seat) -> Reply:
        """Carry out a line of the protocol and, once it is on disk, tell the screens."""
        read = self.campaign.read(line)
        if not isinstance(read, Command):
            return self.campaign.ask(read, seat)
        return self.do(read, seat)

    def do(self, command: Command, seat: Seat) -> Reply:
        reply = patiently(lambda: self._do_in_turn(command, seat))
        self.feed.publish()
        return reply

    def _do_in_turn(self, command: Command, seat: Seat) -> Reply:
        # The seat is read again in turn, so that two taps cannot make it two characters.
        with self._one_at_a_time:
            if not seat.is_host:
                seat = self.seating.find(seat.id).seat
            reply = self.campaign.do(command, seat)
            if "character" in reply and not seat.is_host:
                self.seating.assign(seat.id, reply["character"])
        return reply

    def confirm_claim(self, seat_id: str) -> None:
        """It waits its turn, since the old phone may be making a dreamer at this very moment."""
        with self._one_at_a_time:
            self.seating.confirm(seat_id)

    def show_discord(self, status: Status | None) -> None:
        if status != self.discord:
            self.discord = status
            self.feed.publish()

    def back_up(self, backups: Backups, *, last: bool = False) -> None:
        """Make a backup if one is due. One that fails is tried again, unless it found damage."""
        # However the server then ends, whoever copies the one file has all but the last moments.
        with suppress(MetanowError):
            self.campaign.file.checkpoint()
        if self.fault and self.fault.code == "damaged":
            return
        fault = None
        try:
            with self.campaign.naming_the_way_out():
                revision = self.feed.revision
                if revision != self._backed_up and backups.roll(self.campaign.file, last=last):
                    self._backed_up = revision
        except MetanowError as refusal:
            fault = refusal
        if fault or self.fault:
            self.fault = fault
            self.feed.publish()

    @property
    def is_busy(self) -> bool:
        return self._one_at_a_time.locked()
