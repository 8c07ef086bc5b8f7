"""The sentences for each happening in Joined."""

from collections.abc import Iterator

from metanow.base.words import listed, possessive
from metanow.dates import Calendar, spoken
from metanow.rules.history.records import Answer
from metanow.rules.joined import happenings as h
from metanow.views.telling import Sentence, alert, tell, working

_DROPPED: dict[h.Ending, str] = {
    "withdrawn": "{who} took the answer back.",
    "refused": "Too many said no to {whose} answer.",
    "lapsed": "{whose} answer left the table.",
    "outbid": "{whose} answer made way for one with a price.",
}


def proposal_words(
    who: str, title: str, answer: Answer, text: str | None, bought: bool, priced: bool = False
) -> str:
    price = "a Wakening" if bought else "an Entanglement" if priced else None
    says = f"would pay {price} so that" if price else "says that"
    return f"{who} {says} {_answer_words(title, answer, text)}"


def _answer_words(title: str, answer: Answer, text: str | None) -> str:
    how = ": it did not happen." if answer == "breaks" else "."
    return f"“{title}” {answer}{f': “{text}”' if text else how}"


@tell.register
def _games_joined(it: h.GamesJoined) -> Iterator[Sentence]:
    yield alert(f"The game is now Joined, with {'a' if it.gm else 'no'} GM.")


@tell.register_dated
def _home_named(it: h.HomeNamed, calendar: Calendar) -> Iterator[Sentence]:
    yield Sentence(f"{it.who} calls {spoken(it.date, calendar)} home.")


@tell.register
def _dreams_wiped(it: h.DreamsWiped) -> Iterator[Sentence]:
    which = "it" if len(it.texts) == 1 else "one"
    lost = listed(f"“{text}”" for text in it.texts)
    yield alert(f"{it.who} lost {lost} to a wave, and may roll Selfhood to keep {which}.")


@tell.register
def _loss_ended(it: h.LossEnded) -> Iterator[Sentence]:
    if not it.kept:
        yield Sentence(f"{it.who} let go of what the wave took.")
    elif it.dream:
        yield alert(f"{it.who} held on, and this is true again: “{it.dream}”")
    else:
        yield alert(f"{it.who} held on to a deed.")


@tell.register
def _answer_proposed(it: h.AnswerProposed) -> Iterator[Sentence]:
    yield Sentence(proposal_words(it.who, it.title, it.answer, it.text, it.bought, it.priced))


@tell.register
def _answer_carried(it: h.AnswerCarried) -> Iterator[Sentence]:
    answer = _answer_words(it.title, it.answer, it.text)
    yield Sentence(f"On {possessive(it.who)} word, {answer}")


@tell.register
def _answer_dropped(it: h.AnswerDropped) -> Iterator[Sentence]:
    yield Sentence(_DROPPED[it.ending].format(who=it.who, whose=possessive(it.who)))


@tell.register
def _question_passed(it: h.QuestionPassed) -> Iterator[Sentence]:
    yield working(f"{it.who} passed the question to {it.to}.")


@tell.register
def _question_offered(it: h.QuestionOffered) -> Iterator[Sentence]:
    if it.withdrawn:
        yield Sentence(f"“{it.title}” is no longer on offer.")
    else:
        yield alert(f"“{it.title}” is in question. A dreamer may break it for a Wakening.")


@tell.register
def _divergence_bought(it: h.DivergenceBought) -> Iterator[Sentence]:
    yield alert(f"{it.who} paid to make history diverge.")


@tell.register
def _reached_back(it: h.ReachedBack) -> Iterator[Sentence]:
    yield alert(f"{possessive(it.who)} dream reached into the past. A wave must bring it here.")


@tell.register
def _left_to_dice(it: h.LeftToDice) -> Iterator[Sentence]:
    for titles, fate in ((it.fallen, "never happened"), (it.held, "went just as before")):
        if titles:
            yield Sentence(f"{listed(f'“{title}”' for title in titles)} {fate}.")
