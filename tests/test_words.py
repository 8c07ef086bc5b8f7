"""Each idea has one name, the glossary's: on screens, in help, in errors and in the manual."""

import ast
import re
import tomllib
from pathlib import Path

import jinja2
import pytest

import metanow
from metanow.screens.search.actions import ACTIONS
from scripts.write_references import DOCS

SOURCE = Path(metanow.__file__).parent
PLAYING = DOCS / "playing"

# What is said, and what must not be said in its place.
RETIRED = {
    "evening": r"\bsessions?\b",
    "campaign": r"\b(this|your|a) game[’']s\b|\bsaved games?\b",
    "party": r"\b(your group|group (that|of travellers))\b",
    "person or place": r"(?<!^ask )\bentit(y|ies)\b",
    "other name": r"\b(an|or) alias\b",
    "cell": r"\b(each|its) (era[’']s|age is)|inertia of (each|an|the) era\b",
    "timescape": r"\b(up|along|of) the timeline\b",
    "key event": r"\bkey (point|moment)s?\b",
    "calm wave": r"\bquiet waves?\b",
    "depends on": r"\b(it|these) (hangs?|hung) on (it\b|[“{]|$)",
    "draft": r"\bprepared (answer|outcome)s?\b",
    "remove": r"\bdelete(…| (an?|the) (event|person|draft|handout|table)\b)|\bdrop the plan\b",
    "replaced": r"\bsuperseded\b",
    "wiped": r"\b(deed|did here) is undone\b",
    "as seen from": r"\bas seen by\b",
    "the history they left with": r"\bfirst history\b",
    "fix a typo": r"\bmend a typo\b",
}


def slips(text):
    """Names in `code` are the protocol's, which do not change."""
    said = " ".join(re.sub(r"`[^`]*`|\]\([^)]*\)", "", text).split())
    return [
        f"{found[0]}: say “{word}”"
        for word, retired in RETIRED.items()
        if (found := re.search(retired, said, re.IGNORECASE))
    ]


def in_template(path):
    """Yield the words between tags, and the labels that are handed to macros."""
    for _, kind, text in jinja2.Environment().lex(path.read_text(encoding="utf-8")):
        if kind == "data":
            yield from re.split(r"<[^>]*>|<[^>]*$|^[^<]*>", text)
            yield from re.findall(r'(?:aria-label|title|placeholder|confirm)="([^"]*)', text)
        elif kind == "string" and re.search(r"^.[A-Z]|\w \w", text):
            yield text[1:-1]


def in_module(path):
    """Yield each string that may be a sentence. Docstrings that are help are in the references."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and node not in docstrings and " " in node.value.strip():
            yield node.value


def whole(path):
    yield re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def in_example(path):
    example = tomllib.loads(path.read_text(encoding="utf-8"))
    return (example.get(key, "") for key in ("opening", "notes"))


def labels(_):
    """The search box also answers to other words, on purpose."""
    return (action.label for action in ACTIONS)


SEARCH = SOURCE / "screens" / "search" / "actions.py"
# Importing speaks of other tools' files in those tools' words.
FOREIGN = {PLAYING / "import-export.md", *(SOURCE / "exchange").rglob("*.py")}
PLACES = {
    "screens": (in_template, SOURCE.rglob("*.html")),
    "sentences": (in_module, set(SOURCE.rglob("*.py")) - FOREIGN - {SEARCH}),
    "search": (labels, [SEARCH]),
    "help": (whole, DOCS.glob("programming/*-reference.md")),
    "examples": (in_example, SOURCE.glob("examples/*.toml")),
    "manual": (whole, {DOCS.parent / "README.md", *PLAYING.glob("*.md")} - FOREIGN),
}


@pytest.mark.parametrize("place", PLACES)
def test_no_retired_word_comes_back(place):
    read, paths = PLACES[place]
    texts = [(path.name, text) for path in paths for text in read(path)]
    assert texts
    assert [(name, slip) for name, text in texts for slip in slips(text)] == []


def test_a_retired_word_is_noticed_in_a_label_and_in_text_but_not_in_code(tmp_path):
    path = tmp_path / "page.html"
    markup = '<p class="entity">A key\npoint</p>{{ opens("Delete…", entity.id) }}'
    path.write_text(markup, encoding="utf-8")
    found = [slip for text in in_template(path) for slip in slips(text)]
    assert found == ["key point: say “key event”", "Delete…: say “remove”"]


def test_the_first_evening_is_one_page_and_names_only_what_the_screens_have():
    page = " ".join((PLAYING / "first-evening.md").read_text(encoding="utf-8").split())
    assert len(page.split()) < 800
    files = [*SOURCE.rglob("*.html"), *SOURCE.glob("screens/**/*.py"), SOURCE / "campaign/ways.py"]
    shown = "\n".join(path.read_text(encoding="utf-8") for path in files)
    named = [it for bold in re.findall(r"\*\*(.+?)\*\*", page) for it in bold.split(" → ")]
    assert [label for label in named if label not in shown] == []
