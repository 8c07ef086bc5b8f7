"""What a dreamer may do about the proposal on the table, each choice with its price and odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from metanow.base.records import View
from metanow.base.words import listed, possessive
from metanow.campaign.command import Reply
from metanow.campaign.dream.state import relief_fields
from metanow.rules.dream import rolls
from metanow.rules.dream.backing import tally
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.dream.proposing import party
from metanow.rules.dream.records import (
    ATTRIBUTES,
    DREAMERS,
    MENACES,
    PRICE_OF,
    Dreamer,
    Journey,
    Proposal,
    ProposedDream,
    Relief,
)
from metanow.rules.dream.resolving import reliefs
from metanow.rules.dream.table import decider, on_table
from metanow.views.dream.sheet import attack_chances, price, roll_odds
from metanow.views.dream.telling import or_less


@dataclass(frozen=True)
class Button:
    """A button. Its `line` names the proposal and the stage, so a late tap can do no harm."""

    label: str
    line: Reply
    detail: str = ""
    primary: bool = False
    rolls: bool = False
    chosen: bool | None = None
    """For a vote, whether it is the one already cast."""

    def __hash__(self) -> int:
        return hash((self.label, *self.line.values()))


def moves(view: View, dreamer: Dreamer) -> tuple[Button, ...]:
    proposal = on_table(view)
    return () if proposal is None else tuple(_Offer(view, dreamer, proposal).moves())


def guard(proposal: Proposal) -> Reply:
    return {"proposal": proposal.id, "stage": proposal.stage}


@dataclass(frozen=True)
class _Offer:
    view: View
    dreamer: Dreamer
    proposal: Proposal

    def moves(self) -> Iterator[Button]:
        proposal, mine = self.proposal, self.proposal.maker == self.dreamer.id
        if isinstance(proposal, ProposedDream) and proposal.stage != "backing":
            if decider(self.view, proposal) == self.dreamer:
                yield from self._decisions(proposal)
        elif not mine and not self.dreamer.sitting_out:
            yield from self._votes()
        elif mine and isinstance(proposal, Journey) and tally(self.view, proposal).carried:
            companions = listed(dreamer.name for dreamer in party(self.view, proposal)[1:])
            yield Button(
                "Go", self._line("go"), f"with {companions}" if companions else "alone", True
            )
        if mine and proposal.stage in ("backing", "roll", "journey"):
            yield Button("Withdraw", self._line("withdraw"))

    def _line(self, verb: str, **fields: Any) -> Reply:
        return {"do": verb, "who": self.dreamer.name, **fields, **guard(self.proposal)}

    def _votes(self) -> Iterator[Button]:
        if isinstance(self.proposal, ProposedDream):
            answers = [("Sounds possible", True, False), ("I don’t think so", False, False)]
        elif self.dreamer.in_play:
            answers = [("Yes, and I’ll come", True, True), ("Yes, but I’ll stay", True, False)]
            answers.append(("No", False, False))
        else:
            answers = [("Yes", True, False), ("No", False, False)]
        cast = [(v.agree, v.come) for v in self.proposal.votes if v.voter == self.dreamer.id]
        for number, (label, agree, come) in enumerate(answers):
            line = self._line("vote", agree=agree, come=come)
            yield Button(label, line, primary=not (number or cast), chosen=(agree, come) in cast)

    def _decisions(self, proposed_dream: ProposedDream) -> Iterator[Button]:
        maker = self.view.one(DREAMERS, proposed_dream.maker)
        rules = self.view.one(DREAM_RULES)
        match proposed_dream.stage:
            case "roll":
                yield Button(
                    "Roll",
                    self._line("roll"),
                    self._chances(proposed_dream, maker),
                    primary=True,
                    rolls=True,
                )
            case "failed":
                own = PRICE_OF.get(proposed_dream.attribute)
                costs = [price(maker, menace, rules) for menace in ([own] if own else MENACES)]
                detail = "; or ".join(costs)
                if proposed_dream.against and not own:
                    detail = (
                        f"{self.view.one(DREAMERS, proposed_dream.against).name} picks: {detail}"
                    )
                yield Button("Take it anyway", self._choice("take"), detail, True)
                yield Button("Let the dream go", self._choice("discard"), "It costs nothing")
            case "price":
                whose = "" if maker == self.dreamer else f"{possessive(maker.name)} "
                for menace in MENACES:
                    cost = whose + price(maker, menace, rules)
                    yield Button(menace.title(), self._choice(menace), cost)
            case "one":
                detail = (
                    "The attack goes to its defence"
                    if proposed_dream.menace
                    else "The dream is true"
                )
                yield Button("Keep the success", self._choice("keep"), detail, True)
                yield from map(self._instead, reliefs(self.view, proposed_dream))
            case "consent":
                yield Button("Accept the heal", self._line("vote", agree=True), primary=True)
                yield Button("I’ll keep it", self._line("vote", agree=False))
            case "defence":
                yield from self._defences(proposed_dream)

    def _choice(self, choice: str) -> Reply:
        return self._line("choose", choice=choice)

    def _chances(self, proposed_dream: ProposedDream, maker: Dreamer) -> str:
        score = maker.score(proposed_dream.attribute)
        chances = f"Needs {or_less(rolls.needs(score))}: {roll_odds(score)}"
        if not (proposed_dream.menace and proposed_dream.against):
            return chances
        best = max(map(self.view.one(DREAMERS, proposed_dream.against).score, ATTRIBUTES))
        return f"{chances}. Against the best defence, {attack_chances(score, best)}"

    def _instead(self, relief: Relief) -> Button:
        target = self.view.one(DREAMERS, relief.dreamer)
        line = self._line("choose", **relief_fields(self.view, relief))
        if relief.mark:
            return Button(f"Heal {target.name} instead", line, f"Once a story: “{relief.mark}”")
        level = target.track(relief.menace).level
        label = "Waive it instead" if relief.use == "waive" else f"Soothe {target.name} instead"
        return Button(label, line, f"{relief.menace.title()} {level} → {level - 1}")

    def _defences(self, proposed_dream: ProposedDream) -> Iterator[Button]:
        assert proposed_dream.face
        best = max(ATTRIBUTES, key=self.dreamer.score)
        for attribute in ATTRIBUTES:
            needed = rolls.defence_needs(self.dreamer.score(attribute), proposed_dream.face)
            yield Button(
                f"Defend with {attribute.title()}",
                self._line("defend", attribute=attribute),
                f"Needs {or_less(needed)}: {roll_odds(needed)}",
                primary=attribute == best,
                rolls=True,
            )
