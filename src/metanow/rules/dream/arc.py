"""A story's arc: its guided beginning, the questions that it asks, and its ending."""

from dataclasses import dataclass, replace

from metanow.base import limits
from metanow.base.draft import Draft
from metanow.base.errors import MetanowError
from metanow.base.happenings import happening
from metanow.base.memo import memoized
from metanow.base.names import fold, loosely, quote
from metanow.base.records import Kind, View, compound, sortable
from metanow.rules.dream.bonds import BONDS
from metanow.rules.dream.dreams import story_number
from metanow.rules.dream.happenings import DreamHappening
from metanow.rules.dream.records import Dreamer

BOND_QUESTIONS = ("Whom or what can you not bear to lose?", "What have you left unsaid or undone?")


@dataclass(frozen=True)
class Beginning:
    """A campaign that has this record offers the guided set-up for each of its stories."""

    bond_questions: tuple[str, str] = BOND_QUESTIONS
    suggestions: tuple[str, ...] = ()
    """Story questions that the table may take up."""
    done_for: int = 0
    """The last story that has been set up."""


@dataclass(frozen=True)
class StoryQuestion:
    number: int
    story: int
    text: str
    answer: str = ""

    @property
    def id(self) -> str:
        return f"q{self.number}"


@dataclass(frozen=True)
class Ending:
    """The table is ending this story, or has ended it."""

    story: int
    world_shown: bool = True
    """Whether the players may read what became of the world. Only a GM can keep it back."""


@dataclass(frozen=True)
class Epilogue:
    story: int
    dreamer: str
    text: str


BEGINNING = Kind("beginning", Beginning)
STORY_QUESTIONS = Kind(
    "story_question",
    StoryQuestion,
    lambda it: it.id,
    lambda it: sortable(it.story) + sortable(it.number),
)
ENDINGS = Kind("ending", Ending, lambda it: str(it.story))
EPILOGUES = Kind("epilogue", Epilogue, lambda it: compound(str(it.story), it.dreamer))


@happening("story_began")
class StoryBegan(DreamHappening):
    number: int


@happening("opening_set")
class OpeningSet(DreamHappening):
    pass


@happening("story_question_set")
class StoryQuestionSet(DreamHappening):
    text: str
    dropped: bool = False


@happening("story_question_settled")
class StoryQuestionSettled(DreamHappening):
    text: str
    answer: str


@happening("ending_began")
class EndingBegan(DreamHappening):
    put_off: bool = False


@happening("epilogue_written")
class EpilogueWritten(DreamHappening):
    who: str
    text: str


@memoized
def has_arc(view: View) -> bool:
    """Say whether the campaign has asked for any of this."""
    asked = view.count(BONDS) or view.count(STORY_QUESTIONS) or view.count(ENDINGS)
    return bool(view.get(BEGINNING) or asked)


def beginning_of(view: View) -> Beginning:
    return view.get(BEGINNING) or Beginning()


def is_setting_up(view: View) -> bool:
    beginning = view.get(BEGINNING)
    return beginning is not None and beginning.done_for < story_number(view)


def is_ending(view: View) -> bool:
    return view.get(ENDINGS, str(story_number(view))) is not None


def story_questions(view: View, story: int | None = None) -> list[StoryQuestion]:
    return view.all(STORY_QUESTIONS, sortable(story or story_number(view)))


def find_story_question(view: View, named: str) -> StoryQuestion:
    for question in story_questions(view):
        if fold(named) == question.id or loosely(named) == loosely(question.text):
            return question
    raise MetanowError(
        "unknown_question", f"This story does not ask {quote(named)}. Give an id, or its words."
    )


def add_story_question(draft: Draft, text: str) -> StoryQuestion:
    """Two players who take up the same suggestion get the one question."""
    asked = story_questions(draft)
    if same := [it for it in asked if loosely(it.text) == loosely(text)]:
        return same[0]
    limits.check_room(len(asked) + 1, limits.STORY_QUESTIONS, "open story questions")
    draft.note(StoryQuestionSet(text))
    number = draft.next_number("story_question")
    return draft.put(STORY_QUESTIONS, StoryQuestion(number, story_number(draft), text))


def settle_story_question(draft: Draft, question: StoryQuestion, answer: str) -> None:
    draft.put(STORY_QUESTIONS, replace(question, answer=answer))
    draft.note(StoryQuestionSettled(question.text, answer))


def epilogue_of(view: View, dreamer: Dreamer, story: int | None = None) -> str:
    epilogue = view.get(EPILOGUES, compound(str(story or story_number(view)), dreamer.id))
    return epilogue.text if epilogue else ""
