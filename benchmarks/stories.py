"""Stories of Joined, played by scripted players: how long they last, and how soon change arrives.

`python -m benchmarks.stories` prints the table in docs/contributing/balance.md. The dice are
seeded, so every machine prints the same figures.
"""

import random
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from metanow.base.draft import Draft
from metanow.base.records import KINDS, Blank
from metanow.campaign.context import CommandContext
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.protocol import read_line
from metanow.campaign.scenario import create_campaign
from metanow.campaign.scenario_file import load_example
from metanow.dice import RandomDice, TableDice
from metanow.rules.dream.dreams import ending_is_near
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS
from metanow.rules.dream.table import stage
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import EVENTS
from metanow.rules.history.world import book_on
from metanow.rules.joined import answering, losses, sights
from metanow.rules.joined.travellers import traveller_in_play, wave_of
from metanow.rules.waves.records import CLOCK
from tests.earth import iso, read_date

STORIES = 50
LONGEST_STORY = 100
LONGEST_WAIT = 30
PARTY = {"Ana": (4, 3, 3), "Bo": (3, 4, 3), "Cy": (3, 3, 4), "Di": (5, 3, 2)}
PAST = ("20 October 1956", "5 February 1958", "1 May 1961")


@dataclass(frozen=True)
class Script:
    """`pays` is the chance that a player accepts a point of Menace whenever one is asked."""

    name: str
    pays: float = 0.5
    waits_at: str = "9 November 1967"
    homes: bool = True
    rounds_in_past: int = 1


SCRIPTS = (
    Script("Pay half the time"),
    Script("Pay one time in four", pays=0.25),
    Script("Always pay", pays=1),
    Script("Three rounds in the past", rounds_in_past=3),
    Script("No home dates", homes=False),
    Script("Wait on the present", waits_at="present"),
)


@dataclass
class Tale:
    """What was counted in one story. `waits` has the rounds that each change took to arrive."""

    rounds: int = 0
    waits: list[int] = field(default_factory=list)
    questions: int = 0
    broken_by_dice: int = 0
    losses: int = 0
    kept: int = 0


class Story:
    """Every line goes through the protocol, on a draft that is never saved."""

    def __init__(self, view, script, seed):
        self.script, self.tale = script, Tale()
        self.random = random.Random(seed)
        self.turn = CommandContext(view, TableDice((), RandomDice(self.random)))
        self.view = self.turn.draft

    def do(self, verb, **fields):
        return read_line({"do": verb, **fields}, view=Blank()).decide(self.turn)

    def pays(self):
        return self.random.random() < self.script.pays

    @property
    def party(self):
        return [dreamer for dreamer in self.view.all(DREAMERS) if dreamer.in_play]

    @property
    def over(self):
        return ending_is_near(self.view) or self.view.one(CLOCK).meta_day >= LONGEST_STORY

    def play(self):
        first, last = (read_date(year).day for year in ("1975", "2003"))
        for name, scores in PARTY.items():
            home = {"home": iso(self.random.randrange(first, last))} if self.script.homes else {}
            self.do("add_dreamer", name=name, **dict(zip(ATTRIBUTES, scores, strict=True)), **home)
        while not self.over:
            self.change_something()
        self.tale.rounds = self.view.one(CLOCK).meta_day
        return self.tale

    def change_something(self):
        self.journey(self.random.choice(PAST))
        before = {event.id for event in self.view.all(EVENTS)}
        for _ in range(self.script.rounds_in_past):
            self.play_round(aimed=True)
        deeds = [event for event in self.view.all(EVENTS) if event.id not in before]
        if deeds and not self.over:
            self.journey(self.script.waits_at)
            self.wait_for(deeds)

    def wait_for(self, deeds):
        for rounds in range(1, LONGEST_WAIT + 1):
            self.play_round(aimed=False)
            if self.party:
                here = book_on(self.view, wave_of(self.view, self.party[0]).date)
                if any(here.text(deed) for deed in deeds):
                    self.tale.waits.append(rounds)
                    return
            if self.over:
                return

    def journey(self, to):
        leader, *others = (dreamer.name for dreamer in self.party)
        if to == "present" or wave_of(self.view, self.party[0]).date != read_date(to).day:
            self.do("journey", who=leader, to=to)
            self.do("table_agrees", coming=others)
            self.do("go", who=leader)

    def play_round(self, aimed):
        if self.over:
            return
        for dreamer in self.party:
            self.dream(dreamer, aimed)
        self.do("next_day")
        for dreamer in self.party:
            self.keep(dreamer)
        while asked := next((it for it in shown_questions(self.view) if it.state == "open"), None):
            self.answer(asked)

    def dream(self, dreamer, aimed):
        who, affects = dreamer.name, []
        if aimed:
            traveller = traveller_in_play(self.view, dreamer)
            near = sights.near(self.view, traveller, 3, secrets=False).ahead
            affects = [self.random.choice(near).id]
        attribute = self.random.choice(ATTRIBUTES)
        self.do("dream", who=who, attribute=attribute, text="It is otherwise.", affects=affects)
        self.do("table_agrees")
        self.do("roll", who=who)
        if stage(self.view) == "one":
            self.do("choose", who=who, choice="keep")
        if stage(self.view) == "failed":
            self.do("choose", who=who, choice="take" if self.pays() else "discard")
        if stage(self.view) == "price":
            lower = "wakening" if dreamer.wakening.level < dreamer.entanglement.level else None
            self.do("choose", who=who, choice=lower or "entanglement")

    def keep(self, dreamer):
        while chance := losses.chance(self.view, dreamer):
            self.tale.losses += 1
            kept = self.do("roll_to_keep", who=dreamer.name, dream=chance.lost[0].name)["succeeded"]
            if not kept:
                kept = self.pays()
                self.do("pay_to_keep" if kept else "let_go", who=dreamer.name)
            self.tale.kept += kept

    def answer(self, asked):
        player = answering.whose_turn(self.view)
        about = {"who": player.name, "id": asked.id}
        self.tale.questions += 1
        if self.do("roll_question", id=asked.id)["diverges"]:
            self.tale.broken_by_dice += 1
            self.do("propose_answer", answer="breaks", text="It goes otherwise.", **about)
        elif player.in_play and self.pays():
            self.do("buy_divergence", text="It goes otherwise.", **about)
        else:
            self.do("propose_answer", answer="holds", **about)
        self.do("table_backs_answer", id=asked.id)


def tales(script, stories):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sallow.metanow")
        create_campaign(path, load_example("sallow"))
        with OpenCampaign(path) as campaign, campaign.snapshot() as snapshot:
            example = Draft(Blank())
            for kind in KINDS.values():
                for record in snapshot.view.scan(kind):
                    example.put(kind, record)
    return [Story(example, script, seed).play() for seed in range(stories)]


def spread(numbers):
    """Return the median, and the range that holds the middle eight in ten."""
    if len(numbers) < 2:
        return "too few"
    low, *_, high = quantiles(numbers, n=10, method="inclusive")
    return f"{median(numbers):.0f} ({low:.0f}–{high:.0f})"


def row(script, told):
    def total(name):
        return sum(getattr(tale, name) for tale in told)

    def share(part, whole):
        return f"{total(part) / total(whole):.0%}" if total(whole) else "none"

    cells = (
        script.name,
        spread([tale.rounds for tale in told]),
        f"{sum(bool(tale.waits) for tale in told) / len(told):.0%}",
        spread([wait for tale in told for wait in tale.waits]),
        f"{sum(len(tale.waits) for tale in told) / len(told):.1f}",
        f"{total('questions') / len(told):.0f}",
        share("broken_by_dice", "questions"),
        share("kept", "losses"),
    )
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    print(
        "| Script | Rounds in a story | Stories in which a change arrives | Rounds until it does "
        "| Arrivals in a story | Questions in a story | Broken by the die "
        f"| Losses with a dream kept |\n|{'---|' * 8}"
    )
    for script in SCRIPTS:
        print(row(script, tales(script, STORIES)), flush=True)
