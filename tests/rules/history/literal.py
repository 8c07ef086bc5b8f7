"""The rules of history, read word for word: whole books, whole rechecks, nothing stored.

It is far too slow for play, and is here for the real thing to be compared with.
"""

from dataclasses import dataclass, field, replace
from itertools import count

from metanow.rules.waves.timescape import cell_at, line

NOTHING = "did not happen"
_raised = count()


@dataclass(eq=False)
class Version:
    event: "Event"
    text: str | None = None
    premises: dict = field(default_factory=dict)
    beneath: "Version | None" = None
    is_question: bool = False
    answer: str | None = None
    reverts_to: "Version | None" = None
    threshold: int = 0
    key_sweep: bool = False
    number: int = field(default_factory=_raised.__next__)

    def premise(self, cause):
        return self.premises.get(cause, cause.original)

    def state(self):
        if not self.is_question or self.answer:
            return "settled"
        causes = self.event.causes
        same = (self.premise(c).outcome() == self.beneath.premise(c).outcome() for c in causes)
        if not self.key_sweep and all(same):
            return "moot"
        return "waiting" if any(self.premise(c).unsettled() for c in causes) else "open"

    def unsettled(self):
        return self.state() in ("open", "waiting")

    def settled(self):
        return self.beneath if self.unsettled() else self

    def reads(self):
        if self.answer == "reverts":
            return self.reverts_to.reads()
        return self.beneath.reads() if self.see_through() else self.text

    def see_through(self):
        return self.is_question and self.answer in (None, "holds")

    def outcome(self):
        if self.answer == "reverts":
            return self.reverts_to.outcome()
        if self.is_question and self.answer != "breaks":
            return self if self.unsettled() else self.beneath.outcome()
        return NOTHING if self.text is None else self


@dataclass(eq=False)
class Event:
    id: str
    day: int
    key: bool
    causes: list
    original: Version = None


class Literal:
    """It reads the waves and cells from the draft that the real keeper writes to."""

    def __init__(self, view):
        self.view = view
        self.by_id = {}
        self.books = {"present": {}}
        self.deeds = {}

    @property
    def events(self):
        return sorted(self.by_id.values(), key=lambda event: event.day)

    def at(self, wave, event):
        return self.books[wave.id].get(event, event.original)

    def fits(self, wave, version):
        causes = version.event.causes
        return all(self.at(wave, c).outcome() == version.premise(c).outcome() for c in causes)

    def new(self, wave, event, **fields):
        return Version(event, premises={c: self.at(wave, c) for c in event.causes}, **fields)

    def offer(self, wave, offered, shared=None):
        """`shared` is given in a recheck, and left out in a sweep."""
        event, sweep = offered.event, shared is None
        threshold = 1 + wave.strength - cell_at(self.view, event.day).inertia
        key_sweep = sweep and event.key and threshold >= 1
        found = offered
        while found and not self.fits(wave, found):
            found = found.beneath if found.see_through() else None
        if found and found.unsettled():
            if sweep:
                found.threshold = max(found.threshold, threshold)
                found.key_sweep |= key_sweep
        elif not found or key_sweep:
            over = found or offered.settled()
            found = self.new(wave, event, beneath=over, is_question=True, threshold=threshold)
            found.key_sweep = key_sweep
            if not sweep:
                case = (over, *(self.at(wave, cause).outcome() for cause in event.causes))
                found = shared.setdefault(case, found)
                found.threshold = max(found.threshold, threshold)
        self.books[wave.id][event] = found

    def recheck(self):
        shared = {}
        for wave in reversed(line(self.view)):
            for event in self.events:
                if event.day <= wave.date:
                    self.offer(wave, self.at(wave, event), shared)

    def revise(self, wave, versions, deed=False):
        behind = [] if deed else [it for it in reversed(line(self.view)) if it.date < wave.date]
        replaced = {version: self.at(wave, version.event) for version in versions}
        self.books[wave.id].update({version.event: version for version in versions})
        for version in sorted(versions, key=lambda it: self.events.index(it.event)):
            for other in behind:
                own = self.at(other, version.event).settled().outcome()
                same = own == replaced[version].settled().outcome()
                if not (version.event.day <= other.date and self.fits(other, version) and same):
                    break
                self.books[other.id][version.event] = version
        self.recheck()

    def enter(self, id, day, text, key, causes, affects):
        event = self.by_id[id] = Event(id, day, key, [self.by_id[cause] for cause in causes])
        event.original = Version(event, text)
        for effect in affects:
            self.by_id[effect].causes.append(event)

    def write(self, wave, event_id, text, stay=None):
        event = self.by_id[event_id]
        version = self.new(wave, event, text=text, beneath=self.at(wave, event))
        self.deeds.setdefault(stay, []).append(version)
        self.revise(wave, [version], deed=stay is not None)

    def shown(self):
        held = {it for book in self.books.values() for it in book.values() if it.unsettled()}
        return sorted(held, key=lambda it: (self.events.index(it.event), it.number))

    def wave_started(self, wave):
        ahead = next(it for it in line(self.view) if it.date > wave.date)
        self.books[wave.id] = {e: v for e, v in self.books[ahead.id].items() if e.day <= wave.date}

    def wave_moved(self, move):
        for event in self.events:
            if move.wave.date < event.day <= move.to:
                ahead = next((it for it in move.ahead if it.date >= event.day), None)
                self.offer(move.wave, self.at(ahead, event) if ahead else event.original)

    def past_differs(self, move, traveller):
        earlier = (event for event in self.events if event.day < traveller.arrived)
        return any(
            self.at(move.wave, it).outcome() != self.at(move.reached, it).outcome()
            for it in earlier
        )

    def wave_broke(self, move, transformed):
        wave = move.reached if move.merges else replace(move.wave, date=move.to)
        self.books[wave.id] = dict(self.books[move.wave.id])
        wiped = [deed for who in transformed for deed in self.deeds.get(who.stay, ())]
        restored = (self._unwiped(self.at(wave, it), wiped) for it in {d.event for d in wiped})
        self.revise(wave, [it for it in restored if it is not self.at(wave, it.event)])

    def _unwiped(self, version, wiped):
        base = version
        while base.is_question and base.answer not in ("breaks", "reverts"):
            base = base.beneath
        return self._unwiped(base.beneath, wiped) if base in wiped else version
