"""The sentences for each happening in Dream."""

from collections.abc import Iterator

import metanow.views.story.telling  # noqa: F401 (importing it registers the arc's sentences)
from metanow.base.words import listed, possessive
from metanow.rules.dream import happenings as h
from metanow.rules.dream.countdown import CountdownRanOut, CountdownSet
from metanow.rules.dream.records import Mark, Status
from metanow.views.dream.countdown import time_left
from metanow.views.telling import Sentence, alert, tell, working

A_MARK: dict[Mark, str] = {"alienation": "an alienation", "painful_truth": "a painful truth"}

_STATUS: dict[Status, str] = {
    "dreaming": "is back in the dream.",
    "awake": "woke, and vanished from the dream.",
    "enmeshed": "is enmeshed, and can dream no more.",
}
_ENDINGS: dict[h.Ending, str] = {
    "withdrawn": "{who} withdrew the {subject}.",
    "refused": "Too many said no to {whose} {subject}.",
    "lapsed": "{whose} {subject} left the table, since somebody in it has gone.",
    "discarded": "{who} let the dream go.",
    "given_up": "{who} gave the dream up for the 1.",
}


def or_less(face: int) -> str:
    return "a 1" if face == 1 else f"{face} or less"


@tell.register
def _joined(it: h.DreamerJoined) -> Iterator[Sentence]:
    scores = f"Foresight {it.foresight}, Selfhood {it.selfhood} and Empathy {it.empathy}"
    yield Sentence(f"{it.who} entered the dream, with {scores}.")


@tell.register
def _sat_out(it: h.SatOut) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} {'is sitting out' if it.out else 'is back at the table'}.")


@tell.register
def _dream_proposed(it: h.DreamProposed) -> Iterator[Sentence]:
    act = f"dreamed against {it.against}" if it.against else "dreamed"
    if it.menace:
        act = f"attacked {it.against} for {it.menace.title()}"
    yield Sentence(f"{it.who} {act}, with {it.attribute.title()}: “{it.text}”")


@tell.register
def _journey_proposed(it: h.JourneyProposed) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} proposed a journey to {it.to}.")


@tell.register
def _voted(it: h.Voted) -> Iterator[Sentence]:
    yield working(
        f"{it.who} {'agreed' if it.agree else 'said no'}{', and will come' if it.come else ''}."
    )


@tell.register
def _table_agreed(it: h.TableAgreed) -> Iterator[Sentence]:
    yield working("The table agreed.")


@tell.register
def _backed(it: h.DreamBacked) -> Iterator[Sentence]:
    yield working(f"The dream sounds possible, so {it.who} may roll.")


@tell.register
def _ended(it: h.ProposalEnded) -> Iterator[Sentence]:
    yield Sentence(
        _ENDINGS[it.ending].format(who=it.who, whose=possessive(it.who), subject=it.subject)
    )


@tell.register
def _rolled(it: h.AttributeRolled) -> Iterator[Sentence]:
    how = f"{'defending ' if it.defending else ''}with {it.attribute.title()}"
    result = "a success" if it.succeeded else "a failure"
    yield Sentence(f"{it.who} rolled {it.face} {how}, needing {or_less(it.needed)}: {result}.")


@tell.register
def _taken(it: h.DreamTaken) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} took the dream anyway.")


@tell.register
def _kept(it: h.OneKept) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} kept the success.")


@tell.register
def _backfired(it: h.AttackBackfired) -> Iterator[Sentence]:
    yield alert(f"{it.against} held firm, and the attack turned back on {it.who}.")


@tell.register
def _came_true(it: h.CameTrue) -> Iterator[Sentence]:
    yield alert(f"{possessive(it.who)} dream is true: “{it.text}”")
    if it.supersedes:
        yield Sentence(f"This no longer holds: “{it.supersedes}”")


@tell.register
def _gained(it: h.MenaceGained) -> Iterator[Sentence]:
    yield Sentence(f"{possessive(it.who)} {it.menace.title()} rose to {it.level}.")
    if it.owes:
        yield Sentence(f"{it.who} owes {A_MARK[it.owes]}.")


@tell.register
def _lost(it: h.MenaceLost) -> Iterator[Sentence]:
    soothed = "" if it.by == it.who else f", soothed by {it.by}"
    yield Sentence(f"{possessive(it.who)} {it.menace.title()} fell to {it.level}{soothed}.")


@tell.register
def _heal_offered(it: h.HealOffered) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} offered to heal {it.target} of this: “{it.text}”")


@tell.register
def _heal_answered(it: h.HealAnswered) -> Iterator[Sentence]:
    if it.consented:
        yield alert(f"{it.by} healed {it.who} of {A_MARK[it.mark]}: “{it.text}”")
    else:
        yield Sentence(f"{it.who} declined the heal.")


@tell.register
def _defined(it: h.MarkDefined) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} now carries {A_MARK[it.mark]}: “{it.text}”")


@tell.register
def _fray_told(it: h.FrayTold) -> Iterator[Sentence]:
    yield Sentence(f"The dream frayed{f', said {it.who}' if it.who else ''}: “{it.text}”")


@tell.register
def _status_changed(it: h.StatusChanged) -> Iterator[Sentence]:
    yield alert(f"{it.who} {_STATUS[it.status]}")


@tell.register
def _went(it: h.JourneyWent) -> Iterator[Sentence]:
    yield alert(f"{listed(it.party)} travelled to {it.to}.")


@tell.register
def _story_ended(it: h.StoryEnded) -> Iterator[Sentence]:
    yield alert(f"Story {it.number} has ended. Everybody may heal again.")


@tell.register
def _countdown_set(it: CountdownSet) -> Iterator[Sentence]:
    if it.left is None:
        yield Sentence(f"The countdown to “{it.name}” was removed.")
    else:
        yield Sentence(f"{it.name}: {time_left(it.left, it.runs_on)}.")


@tell.register
def _countdown_ran_out(it: CountdownRanOut) -> Iterator[Sentence]:
    yield alert(f"The countdown to “{it.name}” has run out.")
