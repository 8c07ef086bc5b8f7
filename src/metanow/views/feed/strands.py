"""The strands of a seat's feed. Each holds only what that seat's own screens may show."""

from collections.abc import Iterable, Iterator

import metanow.views.report  # noqa: F401 (importing it registers every game's sentences)
from metanow.base.happenings import SHAPES, Happening
from metanow.base.records import View
from metanow.campaign.about import WITH_DREAMERS, WITH_TIMESCAPE
from metanow.campaign.context import Snapshot
from metanow.campaign.dream.command import waiting_sentence
from metanow.campaign.evenings.records import EVENINGS
from metanow.campaign.players.seats import traveller_in
from metanow.campaign.seat import Seat
from metanow.dates import Calendar, storing_calendar
from metanow.rules.dream.happenings import DreamHappening, Voted
from metanow.rules.dream.proposing import waiting_for
from metanow.rules.dream.records import DREAMERS
from metanow.rules.dream.table import on_table
from metanow.rules.joined import answering
from metanow.rules.players.copies import tells_of_a_break
from metanow.rules.players.knowledge import Party, Told, knowledge
from metanow.rules.waves.happenings import WaveBroke
from metanow.views.evenings.previously import previously
from metanow.views.feed.strand import Saying, Strand, Topic, growing, id_of, listing
from metanow.views.joined.choices import question_due
from metanow.views.players import words
from metanow.views.players.copy_text import copy_text
from metanow.views.telling import tell

NAMES = ("day", "break", "journal", "detector", "request", "reveal", "dream", "evening", "move")
"""In the order in which they are told, and kept in a cursor."""


def strands_of(snapshot: Snapshot, seat: Seat) -> dict[str, Strand]:
    about, calendar = snapshot.about, storing_calendar(snapshot.view)
    strands = {"evening": _evenings(snapshot, seat)}
    if about.game in WITH_TIMESCAPE:
        known = knowledge(snapshot.view, traveller_in(seat, snapshot.view))
        strands["day"] = growing(known.meta_day, _day)
        strands["reveal"] = listing(map(_reveal, reversed(known.told)))
        if party := known.party:
            strands["journal"] = listing(_journal(party, calendar))
            strands["detector"] = listing(_readings(party, calendar))
            strands["request"] = listing(_answers(party, calendar))
        # A GM chooses whether to reveal a break.
        if not about.gm:
            strands["break"] = listing(_breaks(snapshot, calendar))
    if about.game in WITH_DREAMERS:
        strands["dream"] = _dreams(snapshot, calendar)
        strands["move"] = _moves(snapshot)
    return strands


def _day(place: int) -> Saying:
    return Saying("day", place + 1, "", f"Meta day {place + 1} began.")


def _reveal(told: Told) -> Saying:
    topic: Topic = "break" if tells_of_a_break(told.copy) else "reveal"
    return Saying(topic, told.meta_day, told.copy.title, copy_text(told.copy))


def _journal(party: Party, calendar: Calendar) -> Iterator[Saying]:
    for line in reversed(party.journal):
        text = " ".join(words.journal_words(line, calendar)).strip()
        yield Saying("journal", line.meta_day, "", text)


def _readings(party: Party, calendar: Calendar) -> Iterator[Saying]:
    for it in reversed(party.readouts):
        blips = (words.blip_words(blip, it.date, calendar) for blip in it.blips)
        yield Saying("detector", it.meta_day, "", "\n".join([words.readout_words(it), *blips]))


def _answers(party: Party, calendar: Calendar) -> Iterator[Saying]:
    for it in reversed(party.requests):
        if it.state != "waiting":
            lines = (f"The GM {it.state} this: {words.request_words(it, calendar)}", it.refusal)
            yield Saying("request", it.answered_on, "", "\n".join(filter(None, lines)))


def _breaks(snapshot: Snapshot, calendar: Calendar) -> Iterator[Saying]:
    for entry in reversed(list(snapshot.log.latest_with([WaveBroke]))):
        for it in entry.happened:
            if isinstance(it, WaveBroke) and it.is_felt:
                yield Saying("break", entry.day, "", _sentences([it], calendar))


def _dreams(snapshot: Snapshot, calendar: Calendar) -> Strand:
    """One saying for each command that concerned the dreamers, from whom none of this is secret."""
    shapes = [it for it in SHAPES.values() if issubclass(it, DreamHappening)]
    entries = list(snapshot.log.latest_with(shapes))[::-1]
    has_days = snapshot.about.game in WITH_TIMESCAPE

    def saying_at(place: int) -> Saying:
        entry = entries[place]
        public = [it for it in entry.happened if isinstance(it, DreamHappening)]
        topic: Topic = "vote" if all(isinstance(it, Voted) for it in public) else "dream"
        return Saying(topic, entry.day if has_days else None, "", _sentences(public, calendar))

    return growing(len(entries), saying_at)


def _sentences(happened: Iterable[Happening], calendar: Calendar) -> str:
    return " ".join(sentence.text for it in happened for sentence in tell(it, calendar))


def _evenings(snapshot: Snapshot, seat: Seat) -> Strand:
    """An evening's id leaves out its words, which tell how things stand and so keep changing."""
    ended = snapshot.view.all(EVENINGS)

    def saying_at(place: int) -> Saying:
        told = previously(snapshot, ended[place].number, seat=seat)
        heading, _, text = told.text.partition("\n")
        return Saying("previously", ended[place].meta_day, heading, text.strip())

    return Strand(len(ended), lambda place: id_of("evening", place), saying_at)


def _moves(snapshot: Snapshot) -> Strand:
    """Whom the table is waiting for now. One more vote on the same thing is the same move."""
    moves = list(_waits(snapshot.view, snapshot.about.gm))
    return Strand(
        len(moves),
        lambda place: id_of("move", moves[place][0]),
        lambda place: Saying("move", None, "", moves[place][1]),
    )


def _waits(view: View, gm: bool) -> Iterator[tuple[object, str]]:
    if proposal := on_table(view):
        makers_move = proposal.maker in [it.id for it in waiting_for(view)]
        yield (proposal.id, proposal.stage, makers_move), waiting_sentence(view, proposal)
    if gm:
        return
    for answer, asked in answering.proposed_answers(view):
        maker = view.one(DREAMERS, answer.maker).name
        yield answer.id, f"Waiting for the table to back {maker} on “{asked.event.title}”."
    if due := question_due(view):
        dreamer, card = due
        question = f"how “{card.asked.event.title}” goes"
        yield (dreamer.id, card.asked.id), f"Waiting for {dreamer.name} to say {question}."
