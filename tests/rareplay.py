"""Campaigns that store what ordinary play seldom does, to be frozen beside those of `midplay`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import metanow

_CENTURY = {"past": "1920", "present": "2020-08-01", "cell_years": 50, "inertia": [4, 4, 4]}
_EVENTS = [
    {"id": "spark", "date": "1950-06-01", "title": "The spark", "key": False},
    {"id": "fire", "date": "1950-06-03", "title": "The fire", "causes": ["spark"], "key": False},
    {"id": "ruin", "date": "1950-06-20", "title": "The ruin", "causes": ["fire"], "key": False},
]
_DREAMERS = [
    {"name": name, "foresight": 4, "selfhood": 3, "empathy": 3} for name in ("Ana", "Bo", "Cy")
]


def _dream(table, who, text, face, **fields):
    table.do("dream", **{"who": who, "attribute": "foresight", "text": text} | fields)
    table.do("table_agrees")
    table.do("roll", who=who, dice=[face])


def _travel(table, who, to):
    table.do("journey", who=who, to=to)
    table.do("table_agrees")
    table.do("go", who=who)


def _import(table, text):
    with TemporaryDirectory() as folder, metanow.open(table.path) as campaign:
        (listed := Path(folder) / "events.txt").write_text(text, encoding="utf-8")
        campaign.import_events(listed)


def _play_plans(table):
    table.do("set_rules", crossing_days=900)
    table.do("add_traveller", name="Heirs", at="1921-01-10")
    deed = {"do": "deed", "text": "@Kord is crowned.", "mentions": True}
    away = {"do": "jump", "to": "+1 year", "place": "The palace"}
    steps = [{"wait": 5}, away, deed, {"do": "attempt"}, {"do": "settle"}]
    steps += [{"do": "jump", "to": "1930"}, {"wait": 1}, deed]
    table.do("set_plan", who="Heirs", goal="Crown Kord", flees=True, steps=steps)
    table.do("delay_plan", who="Heirs")
    table.do("hurry", wave=table.do("add_wave", date="1920-01-01")["id"], days=1)
    table.do("next_day")


def play_waves(table):
    _import(table, "1931, The flood\nMay 1940, Łódź falls quiet\n")
    table.do("set_rules", speeds=[[-100, "1 month"]], overrun_strength="higher")
    table.do("set_detector", who="Bo", grade="full", range_years=30)
    table.do("set_detector", who="Cy", grade="warning")
    table.do("read_detector", who="Bo")
    table.do("add_reminder", text="The tide turns", days=1)
    table.do("add_reminder", text="The eclipse", date="2021")
    table.do("add_wave", date="1950-05-28", strength=9)
    table.do("add_wave", date="1950-07-05", strength=1)
    table.do("add_wave", date="1940-01-01", strength=1)
    table.do("add_wave", date="1940-01-02", strength=6)
    table.do("request_deed", who="Ada", text="I wet the tinder.")
    table.do("accept_request", who="Ada", rewrites="spark")
    table.do("request_jump", who="Ada", to="1930")
    table.do("refuse_request", who="Ada", text="The machine is cold.")
    table.do("jump", who="Ada", to="1960")
    table.do("edit_event", event="the-flood", date="1932", end="1933")
    table.do("rewrite", wave="1960", event="the-flood", text=None)
    table.do("learn", who="Ada")
    table.do("roll_divergence", strength=5, inertia=4, dice=[3])
    table.do("add_draft", event="fire", name="It is put out", text="Only smoke.", notice="Soot.")
    table.do("add_handout", name="A letter", text="Burn this.")
    table.do("set_prompts", table="rumours", prompts=["Who saw {who}?"])
    table.do("next_day")
    table.do("next_day")
    table.do("roll_question", event="fire", dice=[2])
    table.do("hold_all")
    for what in ("briefing", "break", "whereabouts"):
        table.do("reveal", what=what, of="Bo", to=["Bo"])
    table.do("split", who="Bo", name="Bo’s twin", place="Carrow")
    table.do("deed", who="Bo’s twin", text="A cairn is raised.", attempts=0)
    table.do("rejoin", who="Bo’s twin", into="Bo")
    table.do("reveal", what="wave", of="present", everybody=True)
    table.do("reveal", what="cell", of="1960", everybody=True)
    table.do("reveal", what="event", of="spark", at="1960", everybody=True)
    table.do("jump", who="Ada", to="present")
    table.do("settle", who="Ada")
    table.do("rewrite", wave="present", event="spark", text="It smoulders.")
    table.do("add_traveller", name="Di", at="1925")
    table.do("edit_timescape", present="2069-12-31")
    table.do("next_day")
    _play_plans(table)
    table.do("remove_event", event="ruin")
    table.do("undo")
    table.do("redo")
    table.do("end_evening", note="Open on the quay.")


def play_dream(table):
    table.do("set_rules", mark_every=1, menace_limit=3)
    _dream(table, "Bo", "There is a lifeboat.", 6)
    table.do("choose", who="Bo", choice="take")
    table.do("define", who="Bo", kind="alienation", text="Mirrors are slow.")
    _dream(table, "Ana", "Bo is seen again.", 1, attribute="empathy")
    table.do("choose", who="Ana", choice="heal", target="Bo", mark="Mirrors are slow.")
    table.do("vote", who="Bo", agree=False)
    table.do("choose", who="Ana", choice="soothe", target="Bo", menace="wakening")
    _dream(table, "Bo", "I sleep soundly.", 6)
    table.do("choose", who="Bo", choice="take")
    _dream(table, "Cy", "I knew it all.", 1, attribute="empathy")
    table.do("choose", who="Cy", choice="keep")
    _dream(table, "Cy", "Ana never came.", 3, against="Ana", menace="wakening")
    table.do("defend", who="Ana", attribute="foresight", dice=[1])
    table.do("journey", who="Ana", to="the harbour")
    table.do("withdraw", who="Ana")
    table.do("sit_out", who="Bo")
    table.do("edit_dreamer", who="Cy", entanglement=3)
    table.do("new_story")
    table.do("journey", who="Ana", to="the morning after")
    table.do("pause")


def play_joined(table):
    table.do("become_joined", timescape=_CENTURY)
    for event in _EVENTS:
        table.do("add_event", **event)
    _travel(table, "Bo", "1950-06-02")
    _dream(table, "Bo", "A well.", 2)
    _travel(table, "Ana", "1950-06-01")
    _dream(table, "Ana", "It rains.", 2, rewrites="spark")
    _travel(table, "Ana", "present")
    table.do("next_day")
    table.do("roll_to_keep", who="Bo", dice=[1])
    table.do("pass_question", who="Ana")
    table.do("propose_answer", who="Bo", event="fire", answer="holds")
    table.do("withdraw_answer", who="Bo")
    table.do("become_joined", gm=True)
    table.do("offer_question", event="fire")
    table.do("become_joined", gm=False)
    table.do("buy_divergence", who="Cy", event="fire", text="Only smoke.")
    table.do("table_backs_answer")
    table.do("set_rules", holding_price=True, reach_back=True, named_dreams=True, cause_bonus=3)
    table.do("set_countdown", name="Dawn", steps=1)
    _dream(table, "Ana", "It snows.", 2, rewrites="spark")
    _travel(table, "Ana", "meet Bo")
    _play_arc(table)


def _play_arc(table):
    table.do("set_beginning", suggestions=["Does it burn?"])
    table.do("set_opening", text="There is smoke.")
    table.do("set_bond", who="Ana", tie="spark", why="I struck it.")
    table.do("add_story_question", text="Does it burn?")
    table.do("begin_story")
    table.do("reveal_bond", who="Ana")
    table.do("share_bond", who="Ana")
    table.do("begin_ending")
    table.do("settle_story_question", question="q1", answer="It does not.")
    table.do("write_epilogue", who="Ana", text="I carry no matches.")


_TRAVELLERS = [
    {"name": "Ada", "at": "1950-06-01"},
    {"name": "Bo", "at": "1950-06-25"},
    {"name": "Cy", "at": "1950-08-20"},
]
GAMES = {
    "rare-waves": (
        {"timescape": _CENTURY, "events": _EVENTS, "travellers": _TRAVELLERS},
        play_waves,
    ),
    "rare-dream": ({"game": "dream", "dreamers": _DREAMERS}, play_dream),
    "rare-joined": ({"game": "dream", "dreamers": _DREAMERS}, play_joined),
}
