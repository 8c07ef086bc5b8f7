"""An invented calendar is played through every screen, command and export.

The examples are moved to a world whose months are as long as Earth's, so that their stories hold.
In mid-play every name in the calendar is changed. Then nothing may show an Earth date, an old
name, or a place for a name that was not filled in.
"""

import re
import shlex

import pytest

from metanow.dates import GREGORIAN, read_date, spoken
from tests.crawling import Tags, crawl
from tests.midplay import GAMES
from tests.support import Table
from tests.terminal import run

OLD = [f"Old{letter}moon" for letter in "abcdefghijkl"]
NEW = [f"New{letter}moon" for letter in "abcdefghijkl"]
KEYS = {
    "months": [
        {"name": name, "days": month.days, "leap_days": month.leap_days}
        for name, month in zip(OLD, GREGORIAN.months, strict=True)
    ],
    "leap": [4, -100, 400],
    "eras": [{"name": "Oldera", "start": 1}],
}

_NAMES = [month.name for month in GREGORIAN.months]
_MONTH = "|".join(_NAMES + [name[:3] for name in _NAMES])
_EARTH = re.compile(
    rf"\d[ +](?:{_MONTH})\b|\b(?:{_MONTH})[ +]\d|>(?:{_MONTH})<|\b1\d{{3}}-\d\d-\d\d|\d B?CE\b"
    r"|⟦|%E2%9F%A6|Old[a-l]moon|Oldera|(?:[Tt]he|’s?) wave of \d+\b(?! Newera)"
)
# The log keeps each line as it was typed, and says what was renamed to what.
_KEPT_AS_IT_WAS = re.compile(r'(?s)"command": \{.*?\}|Old\w+(?: to |",\s+"after": ")New')
_SEATS = {"waves": ("t1", "table"), "dream": ("d1",), "joined": ("d1",)}
_DATE_KEYS = ("date", "end", "at", "home", "past", "present", "start", "origin")


def moved(value, key=""):
    """Return a scenario with its dates in the invented calendar, and no month in its prose."""
    if isinstance(value, dict):
        return {name: moved(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [moved(inner) for inner in value]
    if key in _DATE_KEYS:
        said = spoken(read_date(value, GREGORIAN), GREGORIAN)
        return re.sub(_MONTH, lambda it: OLD[[n[:3] for n in _NAMES].index(it[0][:3])], said)
    return re.sub(rf"\b(?:{_MONTH})\b", "then", value) if isinstance(value, str) else value


def faults(outputs):
    """Return what is amiss in each output, with its surroundings."""
    texts = {place: _KEPT_AS_IT_WAS.sub("", text) for place, text in outputs.items()}
    found = ((place, text, _EARTH.search(text)) for place, text in texts.items())
    return {place: text[max(0, it.start() - 60) : it.end() + 30] for place, text, it in found if it}


@pytest.fixture(params=GAMES)
def played(web, request):
    scenario, play = GAMES[request.param]
    slug = web.create(**moved(scenario), calendar=KEYS)
    table = Table(web.site.registry.hosted(slug).campaign)
    play(table)
    if scenario["game"] == "dream":
        table.do("withdraw", who="Ana")
        table.do("journey", who="Ana", to="3 Oldbmoon 1950")
    table.do("rename_calendar", months=NEW, eras=["Newera"])
    return scenario["game"], slug, table


def test_on_every_screen(web, played):
    game, slug, _ = played
    pages = {
        (door, address): response
        for door in ("table", *(f"as-{seat}" for seat in _SEATS[game]))
        for address, response in crawl(web.host, f"/{door}/{slug}/", each=2).items()
    }
    assert [place for place, response in pages.items() if response.status_code != 200] == []
    assert any("moon 19" in response.text for response in pages.values())
    assert faults({place: response.text for place, response in pages.items()}) == {}


@pytest.mark.parametrize("played", ["waves"], indirect=True)
def test_in_what_forms_show_as_they_are_filled_in(web, played):
    _, slug, table = played
    table.do("jump", who="Wardens", to="1921", force=True)
    table.do("attempt", who="Wardens")
    door = f"/table/{slug}/"
    responses = [
        web.host.get(door + "read-date", params={"text": "1-3 newb 1950"}),
        web.host.get(door + "read-date", params={"text": "soon"}),
        web.host.get(door + "read-place", params={"text": "-1 month", "who": "Wardens"}),
        web.host.get(door + "read-jotting", params={"line": "Newcmoon 1931, the flood"}),
        web.host.post(door + "next-die", json={"do": "next_day", "dice": []}),
        web.host.post(door + "forecast-run", json={"futures": 10}),
    ]
    outputs = {str(response.url): response.text for response in responses}
    assert [place for place, text in outputs.items() if "Newera" not in text] == []
    assert faults(outputs) == {}


@pytest.mark.parametrize("played", ["waves"], indirect=True)
def test_markup_in_its_names_stays_text(web, played):
    _, slug, table = played
    markup = "\"'><xss xss=1>"
    table.do("rename_calendar", months=[name + markup for name in NEW], eras=["Era" + markup])
    for door in ("table", "as-t1"):
        pages = crawl(web.host, f"/{door}/{slug}/")
        assert any("&lt;xss" in response.text for response in pages.values())
        for address, response in pages.items():
            assert response.status_code == 200, address
            assert not any("xss" in (tag, *rest) for tag, rest in Tags(response.text).found), (
                address
            )


_EVERY_GAME = """
show @ --notes
log @ --working --limit 200
log @ --json --limit 200
calendar show @
undo @
redo @
export @ recap
previously @
export @ scenario
ask @ state
ask @ log limit=200
"""
_WITH_TIMESCAPE = """
export @ csv
draw @ picture.svg
draw @ sheet.html --sheet
forecast @ --days 40 --futures 10
world @ present
events @
event show @ {event}
questions @
reminders @
people list @
brief @ {who}
journal @ {who}
ask @ events
remind @ Wake --on "3 Newbmoon 2100"
event add @ "1-3 Newbmoon 1950, the thaw"
event edit @ the-thaw --date "Newamoon 1950"
event remove @ the-thaw
cell add @ "9 Newcmoon 1951"
wave add @ "9 Newcmoon 1952"
day @ --working
"""
_WITH_GM = """
players @
known @ {who}
export @ recap --for {who}
previously @ --who {who}
"""
_NAMED = {
    "waves": {"who": "Wardens", "event": "mould"},
    "dream": {},
    "joined": {"who": "Ana", "event": "visit"},
}
_LINES = {
    "waves": _EVERY_GAME + _WITH_TIMESCAPE + 'jump @ {who} "9 Newcmoon 1953" --force',
    "dream": _EVERY_GAME + "story @",
    "joined": _EVERY_GAME + "story @\nhere @ {who}\nround @" + _WITH_TIMESCAPE,
}


def test_on_the_command_line_and_in_exports(played, tmp_path):
    game, _, table = played
    script = (_WITH_GM * table.ask("state")["gm"] + _LINES[game]).format(**_NAMED[game])
    results = {
        line: run([table.path if word == "@" else word for word in shlex.split(line)])
        for line in script.splitlines()
        if line
    }
    assert {line: it.output for line, it in results.items() if it.exit_code} == {}
    outputs = {line: it.output for line, it in results.items()}
    for name in ("picture.svg", "sheet.html") * (game != "dream"):
        outputs[name] = (tmp_path / name).read_text(encoding="utf-8")
    assert faults(outputs) == {}
