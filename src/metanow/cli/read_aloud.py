"""Printing what to read aloud when a wave has broken."""

from metanow.base.records import View
from metanow.base.words import count, listed
from metanow.cli.output import heading, say
from metanow.store.log import LogEntry


def print_read_aloud(view: View, entry: LogEntry) -> None:
    if not entry.holds("wave_broke"):
        return
    # History's rules are imported only when there is a card to print.
    from metanow.rules.players.read_aloud import noticed
    from metanow.views.history.morning import breaks

    for card in breaks(view, entry.happened):
        lines = list(noticed(view, card.told))
        for it in card.people:
            now = "; ".join(phrase.words for phrase in it.phrases)
            before = f" (before: {it.otherwise})" if it.otherwise else ""
            lines.append(f"{it.entity.name}: {now}{before}{' (in question)' * it.in_doubt}")
        if lines:
            heading(f"Read aloud, as a wave breaks over {listed(card.told.names) or 'the present'}")
            for line in lines:
                say(line, indent=2)
            if card.undecided:
                doubt = count(len(card.undecided), "event is", "events are")
                advice = "Answer first, and `metanow show` gives this again."
                say(f"{doubt} still in question here. {advice}", indent=2, dim=True)
