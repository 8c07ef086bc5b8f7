"""A campaign of each game in the middle of play, with a little of everything in it.

Each function is given a table to play on, and a `tail` to put after every name and text.
"""

from metanow.campaign.scenario_file import load_example
from metanow.campaign.ways import played_in


def _dice(*faces):
    return {"dice": list(faces), "roll_rest": True}


def _dream(table, who, text, face, **fields):
    table.do("dream", **{"who": who, "attribute": "foresight", "text": text} | fields)
    table.do("table_agrees")
    table.do("roll", who=who, dice=[face])


def _add_dreamers(table, tail):
    names = [name + tail for name in ("Ana", "Bo", "Cy")]
    for name in names:
        table.do("add_dreamer", name=name, foresight=4, selfhood=3, empathy=3)
    return names


def _journey(table, names, to):
    table.do("journey", who=names[0], to=to)
    table.do("table_agrees", coming=names[1:])
    table.do("go", who=names[0])


def play_waves(table, tail=""):
    wardens, magpies = "Wardens" + tail, "Magpies" + tail
    table.do("edit_campaign", title="The Long Chase" + tail, notes="The buyer is a Warden." + tail)
    table.do("edit_traveller", who="Wardens", name=wardens, notes="Two went missing." + tail)
    table.do("edit_traveller", who="Magpies", name=magpies)
    table.do("edit_cell", cell="1950", notes="Rationing." + tail)
    table.do("add_wave", date="1975-05-01", strength=2, name="The ripple" + tail, notes=tail)
    details = {"text": "The river *rises*." + tail, "place": "Sorrel" + tail, "notes": tail}
    flood = {"id": "flood", "date": "1931", "title": "The flood" + tail, "tags": ["sea" + tail]}
    table.do("add_event", causes=["mould"], **flood, **details)
    table.do("add_reminder", text="The spare machine is ready" + tail, days=10)
    table.do("deed", who=magpies, rewrites="mould", text="The Magpies pocket the dish." + tail)
    table.do("jump", who=magpies, to="1962")
    table.do("jump", who=wardens, to="1944-06-06")
    table.do("deed", who=wardens, text="The Wardens warn the field hospital." + tail)
    table.do("next_day", **_dice(9, 6, 6))
    table.do("answer", event="paper", answer="breaks", text="Fleming publishes nothing." + tail)
    table.do("reveal", what="event", of="flood", everybody=True)
    table.do("reveal", text="Somebody is following you." + tail, to=[wardens])
    table.do("skip")
    table.do("request_deed", who=wardens, text="We search the ward." + tail)
    table.do("attempt", who=magpies)
    table.do("undo")


def play_dream(table, tail=""):
    ana, bo, cy = names = _add_dreamers(table, tail)
    table.do("edit_campaign", title="The Last Ferry" + tail)
    table.do("set_rules", mark_every=1)
    _dream(table, ana, "I have always had the wheelhouse key." + tail, 2)
    _dream(table, bo, "There is a second lifeboat." + tail, 6)
    table.do("choose", who=bo, choice="take")
    table.do("define", who=bo, kind="alienation", text="Mirrors are slow to show me." + tail)
    table.do("fray", who=bo, text="The fog smells of smoke." + tail)
    _dream(table, cy, "Ana never came aboard." + tail, 3, against=ana, menace="wakening")
    table.do("defend", who=ana, attribute="selfhood", dice=[5])
    _journey(table, names, "the eve of the sailing" + tail)
    table.do("dream", who=ana, attribute="empathy", text="The captain opens the door." + tail)
    table.do("vote", who=bo, agree=True)


def play_joined(table, tail=""):
    ana, bo, _ = names = _add_dreamers(table, tail)
    table.do("set_home", who=ana, date="1977")
    _journey(table, names, "1956-10-20")
    _dream(table, ana, "Ash shows Pryce the door." + tail, 2, rewrites="visit")
    _journey(table, names, "1967-11-09")
    _dream(table, bo, "I have Davy’s boots." + tail, 3)
    table.do("next_day", **_dice(9, 6, 6))
    table.do("answer", event="report", answer="breaks", text="Ash reports the fault." + tail)
    table.do("skip")


_SALLOW = played_in(load_example("sallow"), "written")
GAMES = {
    "waves": (load_example("chase"), play_waves),
    "dream": (load_example("ferry"), play_dream),
    "joined": (_SALLOW, play_joined),
    "joined-with-gm": (_SALLOW | {"gm": True}, play_joined),
}
