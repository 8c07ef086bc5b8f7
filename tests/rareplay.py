"""Campaigns that store what ordinary play seldom does, to be frozen beside those of `midplay`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl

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


def _ruler(name):
    return {"of": "Carrow", "aspect": "ruler", "value": name}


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


def _import_workbook(table):
    table.do("add_event", id="EV1", date="1990", title="It has an id of the workbook's")
    workbook = openpyxl.Workbook()
    workbook.active.append(["Nothing here"])
    sheet = workbook.create_sheet("Annals")
    for row in (["Id", "Said", "Date"], ["EV1", "A comet", "3/4/31"], ["EV2", "A fair", "5/4/32"]):
        sheet.append(row)
    choices = {"columns": {"title": "Said"}, "order": "day_first", "century": 1900, "ranges": False}
    with TemporaryDirectory() as folder, metanow.open(table.path) as campaign:
        workbook.save(path := Path(folder) / "annals.xlsx")
        campaign.import_events(path, sheet="Annals", **choices)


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
    _import_workbook(table)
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
    table.do("set_rules", pool_limit=4, diverge_bonus=2, calm_waves_move_inertia=False)
    table.do("end_evening", note="Open on the quay.")


def _prepare(table):
    table.do("edit_cell", cell="800 AF", name="The Age of Salt")
    table.do("add_wave", date="801 AF", strength=1, notes="Nobody's doing.")
    siege = {"date": "early 840 AF", "end": "late 841 AF", "notes": "Kord's work."}
    table.do("add_event", id="siege", title="The siege", notice="Scorched walls.", **siege)
    table.do("add_event", id="feud", title="The feud", date="840 AF", end="c. 845 AF")
    table.do("edit_event", event="siege", causes=["feud"], reorder=True)
    table.do("edit_entity", entity="Kord", aliases=["The Usurper"], notes="He limps.")
    table.do("add_handout", name="A map", text="X marks it.", notes="It is forged.")
    table.do("set_prompts", table="omens", prompts=["A bell rings in {place}."])
    crowned = {"facts": [_ruler("Kord")], "features": ["Kord"], "all_dependents": True}
    table.do("add_draft", event="crown", name="Kord", text="Kord is crowned.", **crowned)
    table.do("add_draft", event="crown", name="Late", text="She is late.", answer="bends")
    deed = {"do": "deed", "text": "Kord founds a guild.", "id": "guild", "title": "The guild"}
    deed |= {"new_entities": [{"name": "Salters", "kind": "group"}], "begins": ["Salters"]}
    deed |= {"affects": ["crown"], "key": True, "attempts": 2, "notice": "Salt is dear."}
    murder = {"do": "deed", "rewrites": "crown", "text": "Rosa is slain.", "ends": ["Rosa"]}
    murder |= {"facts": [_ruler("Kord")], "all_dependents": True}
    away = {"do": "jump", "to": "820 AF", "force": True}
    steps = [{"wait": 30}, away, {"do": "attempt", "count": 2}, deed, murder]
    table.do("set_plan", who="Bo", steps=steps)


def play_people(table):
    _prepare(table)
    table.do("rename_calendar", weekdays=["Oneday", "Twoday", "Feastday"])
    taken = {"facts": [_ruler("Kord")], "begins": ["Rosa"], "notice": "Kord's banners."}
    table.do("rewrite", wave="present", event="birth", text="Kord takes Carrow.", **taken)
    table.do("request_deed", who="Ada", text="I bar the door.")
    table.do("next_day")
    table.do("accept_request", who="Ada", force=True)
    table.do("hold_all")
    lost = {"begins": [], "ends": ["Kord"], "all_dependents": True}
    table.do("deed", who="Ada", rewrites="birth", text="Kord dies childless.", **lost)
    table.do("jump", who="Ada", to="890 AF")
    table.do("add_reminder", text="The thaw", days=1)
    table.do("skip", days=6, stop=False)
    table.do("reveal", what="briefing", of="Ada", to=["Ada"])
    table.do("reveal", what="break", of="Ada", to=["Ada"])
    table.do("end_evening")
    table.do("request_jump", who="Ada", to="820 AF", place="Carrow")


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
    table.do("edit_dreamer", who="Cy", entanglement=3, can_heal=False)
    table.do("new_story")
    table.do("set_rules", attribute_points=11, backers=1)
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
    table.do("roll_to_keep", who="Bo", dice=[6])
    table.do("undo")
    table.do("roll_to_keep", who="Bo", dice=[1])
    table.do("pass_question", who="Ana")
    table.do("propose_answer", who="Bo", event="fire", answer="holds")
    table.do("withdraw_answer", who="Bo")
    table.do("become_joined", gm=True)
    table.do("offer_question", event="fire")
    table.do("offer_question", event="fire", withdraw=True)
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


def play_stakes(table):
    table.do("set_rules", holding_price=True, cause_bonus=9)
    table.do("set_countdown", name="The tide", steps=9, runs_on="rounds")
    table.do("add_dreamer", **_DREAMERS[0] | {"name": "Di"})
    table.do("add_entity", name="Davy")
    table.do("set_bond", who="Ana", tie="Davy", why="He is my brother.")
    table.do("add_story_question", text="Who lit it?")
    table.do("remove_story_question", question="q1")
    _travel(table, "Ana", "1950-06-01")
    _dream(table, "Ana", "Davy drowns.", 2, affects=["fire"], ends=["Davy"])
    _dream(table, "Ana", "Davy swims.", 2, supersedes="Davy drowns.", rewrites="spark")
    _travel(table, "Ana", "1950-06-10")
    table.do("next_day")
    table.do("roll_question", event="fire", dice=[1])
    table.do("propose_answer", who="Bo", event="fire", answer="holds", text="It burns anyway.")
    table.do("withdraw_answer", who="Bo")
    born = {"begins": ["Wren"], "new_entities": [{"name": "Wren"}]}
    table.do("propose_answer", who="Ana", event="fire", answer="breaks", text="A birth.", **born)
    table.do("back_answer", who="Bo", event="fire", agree=True)
    table.do("table_backs_answer")
    table.do("rewrite", wave="w1", event="spark", text="The spark again.")
    table.do("roll_question", event="fire", dice=[1])
    table.do("propose_answer", who="Bo", event="fire", answer="reverts", version="v3")
    table.do("withdraw_answer", who="Bo")
    table.do("become_joined", gm=True)
    table.do("begin_ending")
    table.do("resume_story")
    table.do("begin_ending")
    table.do("hold_all")
    table.do("close_story")
    _play_second_ending(table)


def _play_second_ending(table):
    table.do("become_joined", gm=False)
    for event, day, cause in (("ash", 22, "ruin"), ("weeds", 23, "ash"), ("park", 24, "weeds")):
        table.do("add_event", id=event, date=f"1950-06-{day}", title=event, causes=[cause])
    table.do("set_bond", who="Bo", tie="park")
    table.do("add_wave", date="1950-06-21")
    table.do("rewrite", wave="1950-06-21", event="ruin", text="It is rebuilt.")
    table.do("begin_ending")
    table.do("leave_to_dice", dice=[1, 10])


_TRAVELLERS = [
    {"name": "Ada", "at": "1950-06-01"},
    {"name": "Bo", "at": "1950-06-25"},
    {"name": "Cy", "at": "1950-08-20"},
]
_CALENDAR = {
    "months": [
        {"name": "Thaw", "days": 170},
        {"name": "Lantern Day", "days": 1, "festival": True, "outside_week": True},
        {"name": "Ember", "days": 168, "leap_days": 1},
    ],
    "leap": [4, -100],
    "leap_offset": 1,
    "eras": [{"name": "AF", "start": 1}, {"name": "NE", "start": 900}],
    "before": "BF",
    "year_zero": True,
    "weekdays": ["Oneday", "Twoday", "Restday"],
    "first_weekday": "Twoday",
}
_CARROW = {
    "calendar": _CALENDAR,
    "timescape": {"past": "800 AF", "present": "12 NE", "cell_years": 60, "inertia": [1, 1]},
    "rules": {"crossing_days": 4},
    "travellers": [{"name": "Ada", "at": "1 Thaw 810 AF", "skill": 6}, {"name": "Bo"}],
    "entities": [{"name": "Rosa"}, {"name": "Kord"}, {"name": "Carrow", "kind": "place"}],
    "events": [
        {"id": "birth", "date": "810 AF", "title": "Rosa is born", "begins": ["Rosa"]},
        {"id": "crown", "date": "850 AF", "title": "Rosa is crowned", "facts": [_ruler("Rosa")]},
        {"id": "feast", "date": "851 AF", "title": "The feast", "causes": ["crown"]},
    ],
}
_JULIAN = {"calendar": {"preset": "julian"}, "timescape": _CENTURY, "events": _EVENTS}
_CYCLE = _CALENDAR | {"leap": {"cycle": 19, "years": [3, 6, 8]}, "leap_offset": 0}
GAMES = {
    "rare-waves": (
        {"timescape": _CENTURY, "events": _EVENTS, "travellers": _TRAVELLERS},
        play_waves,
    ),
    "rare-dream": ({"game": "dream", "dreamers": _DREAMERS, "calendar": _CYCLE}, play_dream),
    "rare-joined": ({"game": "dream", "dreamers": _DREAMERS}, play_joined),
    "rare-people": (_CARROW, play_people),
    "rare-stakes": ({"game": "joined", "dreamers": _DREAMERS, **_JULIAN}, play_stakes),
}
WHAT_IFS = ["rare-stakes"]
"""These are played in a what-if of their scenario."""
