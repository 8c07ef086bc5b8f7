"""Four scripted players, who play a story of Joined to its end and count what happens."""

import random
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from metanow.base.draft import Draft
from metanow.base.records import KINDS, Blank
from metanow.campaign.context import CommandContext
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.protocol import read_line
from metanow.campaign.scenario import create_campaign
from metanow.campaign.scenario_file import load_example
from metanow.dice import RandomDice, TableDice
from metanow.rules.dream.dreams import ending_is_near
from metanow.rules.dream.records import ATTRIBUTES, DREAMERS, MENACES
from metanow.rules.dream.table import stage
from metanow.rules.history.entities.records import ENTITIES
from metanow.rules.history.questions import shown_questions
from metanow.rules.history.records import DEEDS, EVENTS
from metanow.rules.history.versions import changes_of
from metanow.rules.history.world import book_on
from metanow.rules.joined import answering, losses, sights
from metanow.rules.joined.holding import holding_has_price, terms_of
from metanow.rules.joined.travellers import traveller_in_play, wave_of
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import present
from tests.earth import iso, read_date

LONGEST_STORY = 100
LONGEST_WAIT = 30
PARTY = {"Ana": (4, 3, 3), "Bo": (3, 4, 3), "Cy": (3, 3, 4), "Di": (5, 3, 2)}


@dataclass(frozen=True)
class Setting:
    """An example: where its players go to change things, and the years that they call home."""

    example: str
    past: tuple[str, ...]
    homes: tuple[str, str]


SALLOW = Setting("sallow", ("20 October 1956", "5 February 1958", "1 May 1961"), ("1975", "2003"))
HADDOCK = Setting("haddock", ("12 March 1976", "1 April 1976", "5 January 1977"), ("1985", "1999"))


@dataclass(frozen=True)
class Script:
    """`pays` is the chance that a player accepts a point of Menace whenever one is asked."""

    name: str
    pays: float = 0.5
    waits_at: str = "9 November 1967"
    homes: bool = True
    rounds_in_past: int = 1
    way: str = "written"
    setting: Setting = SALLOW
    seeds: range = range(50)
    reaches_back: bool = False
    """Whether they stay where they wait, and one of them rewrites a key event from there."""


@dataclass
class Tale:
    """What was counted in one story. `waits` has the rounds that each change took to arrive."""

    rounds: int = 0
    dreams: int = 0
    waits: list[int] = field(default_factory=list)
    questions: int = 0
    diverged: int = 0
    losses: int = 0
    kept: int = 0
    marked: bool = False
    bond_in_doubt: bool = False


class Story:
    """Every line goes through the protocol, on a draft that is never saved."""

    def __init__(self, view, script, seed):
        self.script, self.tale = script, Tale()
        self.random = random.Random(seed)
        self.turn = CommandContext(view, TableDice((), RandomDice(self.random)))
        self.view = self.turn.draft
        self.bonds = draw_bonds(view, random.Random(f"bonds {seed}"))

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
        first, last = (read_date(year).day for year in self.script.setting.homes)
        for name, scores in PARTY.items():
            home = {"home": iso(self.random.randrange(first, last))} if self.script.homes else {}
            self.do("add_dreamer", name=name, **dict(zip(ATTRIBUTES, scores, strict=True)), **home)
        while not self.over:
            self.change_something()
        self.tale.rounds = self.view.one(CLOCK).meta_day
        tracks = (it.track(menace) for it in self.view.all(DREAMERS) for menace in MENACES)
        self.tale.marked = any(track.owed for track in tracks)
        return self.tale

    def change_something(self):
        before = self.view.all(DEEDS)
        if self.script.reaches_back:
            self.journey(self.script.waits_at)
            keys = [event.id for event in self.view.all(EVENTS) if event.key]
            self.dream(self.random.choice(self.party), rewrites=self.random.choice(keys))
        else:
            self.journey(self.random.choice(self.script.setting.past))
            for _ in range(self.script.rounds_in_past):
                self.play_round(aimed=True)
        known = {deed.version for deed in before}
        deeds = [deed for deed in self.view.all(DEEDS) if deed.version not in known]
        if deeds and not self.over:
            self.journey(self.script.waits_at)
            self.wait_for(deeds)

    def wait_for(self, deeds):
        for rounds in range(1, LONGEST_WAIT + 1):
            self.play_round(aimed=False)
            if self.party:
                here = book_on(self.view, wave_of(self.view, self.party[0]).date)
                if any(here.version(deed.event).outcome == deed.version for deed in deeds):
                    self.tale.waits.append(rounds)
                    return
            if self.over:
                return

    def journey(self, to):
        leader, *others = (dreamer.name for dreamer in self.party)
        day = present(self.view).date if to == "present" else read_date(to).day
        if wave_of(self.view, self.party[0]).date != day:
            self.do("journey", who=leader, to=to)
            self.do("table_agrees", coming=others)
            self.do("go", who=leader)

    def play_round(self, aimed):
        if self.over:
            return
        for dreamer in self.party:
            self.dream(dreamer, affects=self.aim(dreamer) if aimed else [])
        self.do("next_day")
        for dreamer in self.party:
            self.keep(dreamer)
        while asked := next((it for it in shown_questions(self.view) if it.state == "open"), None):
            self.answer(asked)

    def aim(self, dreamer):
        traveller = traveller_in_play(self.view, dreamer)
        return [self.random.choice(sights.near(self.view, traveller, 3, secrets=False).ahead).id]

    def dream(self, dreamer, **aim):
        who, attribute = dreamer.name, self.random.choice(ATTRIBUTES)
        self.tale.dreams += 1
        self.do("dream", who=who, attribute=attribute, text="It is otherwise.", **aim)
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
        self.tale.bond_in_doubt |= not self.bonds.isdisjoint(at_stake(self.view, asked))
        terms = terms_of(self.view, asked)
        if terms.lacks or self.do("roll_question", id=asked.id)["diverges"]:
            self.tale.diverged += 1
            if holding_has_price(self.view) and player.in_play and self.pays():
                self.do("propose_answer", answer="holds", **about)
            else:
                text = None if terms.lacks else "It goes otherwise."
                self.do("propose_answer", answer="breaks", text=text, **about)
        elif player.in_play and self.pays():
            self.do("buy_divergence", text="It goes otherwise.", **about)
        else:
            self.do("propose_answer", answer="holds", **about)
        self.do("table_backs_answer", id=asked.id)


def draw_bonds(view, drawing):
    """Give each player one of the scenario's people or events, all being equally likely."""
    people = [entity for entity in view.all(ENTITIES) if entity.kind == "person"]
    return {drawing.choice(people + view.all(EVENTS)).id for _ in PARTY}


def at_stake(view, asked):
    """Return the ids of the event, and of those whom it begins, ends or states a fact of."""
    return {asked.event.id, *changes_of(view, asked.event, asked.version).entities}


def tales(script, most=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "story.metanow")
        create_campaign(path, load_example(script.setting.example) | {"rules": {"way": script.way}})
        with OpenCampaign(path) as campaign, campaign.snapshot() as snapshot:
            example = Draft(Blank())
            for kind in KINDS.values():
                for record in snapshot.view.scan(kind):
                    example.put(kind, record)
    return [Story(example, script, seed).play() for seed in script.seeds[:most]]
