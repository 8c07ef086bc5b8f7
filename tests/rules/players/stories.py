"""One evening as Ada lives it, played with no secrets, or with one in every place that has any.

Every secret text holds the MARKER. A step is a host's line, or a seat's name and its line.
"""

from tests.support import CENTURY

MARKER = "hushed"

# What a curious player might type: two true names, a true id, a near miss, two telling dates, and
# the id that Ada's own deed has unless a hidden event took it first.
GUESSES = ["Spy", "Mole", "crypt", "vault-hushd", "1890", "2030", "i-open-the-sluice"]


def do(verb, **fields):
    return {"do": verb, **fields}


def scenario(game, *, secrets):
    flood = {"id": "flood", "date": "1950-06-01", "title": "The flood", "text": "The river rises."}
    keys = {
        "title": "Tides",
        "game": game,
        "gm": True,
        "opening": "The town is waiting.",
        "timescape": CENTURY,
        "travellers": [],
        "entities": [{"name": "Rosa"}],
        "events": [flood],
    }
    if secrets:
        keys |= _secrets(flood)
    if game == "waves":
        keys["travellers"].append({"name": "Ada", "at": "1940", "range_years": 100})
    else:
        # Dreamers start on the present, and may learn by trying where a journey can go.
        keys["timescape"] = CENTURY | {"inertia": keys["timescape"]["inertia"][:6]}
        scores = {"foresight": 4, "selfhood": 3, "empathy": 3}
        keys["dreamers"] = [{"name": "Ada", **scores}]
    return keys


def _secrets(flood):
    vault = {"id": "vault-hushed", "date": "1971", "title": "Title hushed", "text": "Text hushed"}
    private = {"notes": "Event notes hushed", "place": "Place hushed", "tags": ["tag-hushed"]}
    private["notice"] = "Notice hushed"
    crypt = {"id": "crypt", "date": "1955", "title": "Crypt hushed"}
    ruler = {"of": "Town hushed", "aspect": "aspect hushed", "value": "Heir hushed"}
    return {
        "notes": "Campaign notes hushed",
        "timescape": {"past": "1880", "present": "2035", "inertia": [7, 1, 2, 6, 3, 5, 4, 1]},
        "rules": {"pool_limit": 2, "diverge_bonus": 3},
        "waves": [
            {"date": "1960", "strength": 9, "name": "Wave hushed", "notes": "Wave notes hushed"},
            {"date": "1990", "strength": 2},
        ],
        "entities": [
            {"name": "Heir hushed", "aliases": ["Alias hushed"]},
            {"name": "Town hushed", "kind": "place"},
            {"name": "Mole"},
            {"name": "Rosa", "aliases": ["Rosa hushed"], "notes": "Rosa’s notes hushed"},
        ],
        "travellers": [
            {
                "name": "Rival hushed",
                "at": "1925",
                "place": "Lair hushed",
                "notes": "Rival notes hushed",
            },
            {"name": "Spy"},
        ],
        "events": [
            vault | private | {"key": True, "causes": ["flood"]},
            flood | private | {"features": ["Heir hushed", "Mole", "Rosa"]},
            crypt | {"ends": ["Heir hushed", "Rosa"], "facts": [ruler]},
            {
                "id": "birth-hushed",
                "date": "1930",
                "title": "Birth hushed",
                "begins": ["Heir hushed"],
            },
            {"date": "1922", "title": "I open the sluice."},
        ],
        "drafts": [{"event": "flood", "name": "Draft hushed", "text": "Outcome hushed"}],
        "handouts": [{"name": "Handout hushed", "text": "Letter hushed", "notes": "Cue hushed"}],
        "prompts": [{"table": "accidents", "prompts": ["Prompt hushed"]}],
        "reminders": [{"text": "Reminder hushed", "days": 1}],
        "plans": [
            {
                "who": "Rival hushed",
                "goal": "Goal hushed",
                "steps": [
                    do("deed", text="Planned deed hushed"),
                    {"wait": 9},
                    do("jump", to="1949", place="Hideout hushed"),
                ],
            },
        ],
    }


def shared_steps(game, *, secrets):
    """What Ada takes part in, in both campaigns. Secrets are played between the acts."""
    if game == "waves":
        arrive = [
            ("Ada", do("request_jump", who="Ada", to="1950-06-01")),
            do("accept_request", who="Ada"),
        ]
        act = [
            ("Ada", do("request_deed", who="Ada", text="I open the sluice.")),
            do("accept_request", who="Ada"),
            ("Ada", do("request_jump", who="Ada", to="1890")),
            do("refuse_request", who="Ada", text="It sputters."),
        ]
    else:
        arrive = [("Ada", do("journey", who="Ada", to="1950-06-01")), ("Ada", do("go", who="Ada"))]
        act = [
            ("Ada", do("dream", who="Ada", attribute="foresight", text="I open the sluice.")),
            ("Ada", do("roll", who="Ada", dice=[2])),
        ]
    return [
        [*arrive, do("set_detector", who="Ada", grade="waves", range_years=3), *act],
        [
            do("next_day"),
            do("reveal", what="event", of="flood", to=["Ada"]),
            do("reveal", text="Bells ring.", everybody=True),
            do("reveal", what="entity", of="Rosa", at="1950", to=["Ada"]),
            do("reveal", what="briefing", of="Ada", to=["Ada"]),
        ],
        [do("add_wave", date="1950-05-30", strength=5), do("next_day")],
        *(_late_dreamer(secrets) if game == "joined" else ()),
    ]


def _late_dreamer(secrets):
    """A player happens on a hidden traveller's name. Then a third dreamer aims at a secret."""
    scores = {"foresight": 4, "selfhood": 3, "empathy": 3}
    confided = [do("reveal", what="event", of="vault-hushed", to=["Cy"])] if secrets else []
    aim = {"affects": ["vault-hushed"]} if secrets else {}
    return [
        [
            # A new dreamer stands on the present, and so rightly learns how far it has run.
            do("edit_wave", wave="present", date="2025"),
            ("Late", do("add_dreamer", name="Spy", **scores)),
            ("Late", {"ask": "known", "who": "Spy"}),
            do("add_dreamer", name="Cy", **scores),
            do("jump", who="Cy", to="1951"),
            *confided,
            do("dream", who="Cy", attribute="empathy", text="They talk.", **aim),
        ],
        [do("withdraw", who="Cy")],
    ]


def secret_steps():
    """What goes on behind the screen before each act. The last sets a rival beside Ada."""
    rival = "Rival hushed"
    return [
        [
            do("edit_traveller", who="Ada", notes="Own traveller’s notes hushed", skill=2),
            do("set_plan", who="Ada", goal="Fate hushed", steps=[{"wait": 50}, do("settle")]),
            do("add_entity", name="Person hushed", notes="Person notes hushed"),
            do("edit_cell", cell="1950", notes="Cell notes hushed"),
            do("set_detector", who=rival, grade="full", range_years=200),
            do("request_deed", who=rival, text="Request hushed"),
            do("deed", who=rival, text="Deed hushed", affects=["flood", "vault-hushed"]),
            do("reveal", text="Reveal hushed", to=[rival]),
        ],
        [
            do("reveal", what="whereabouts", of="Ada", to=[rival]),
            do("rewrite", wave="present", event="vault-hushed", text="Rewrite hushed"),
            do("set_strength", wave="1950-06-01", strength=7),
            do("attempt", who="Ada", count=3),
            do("request_jump", who=rival, to="1926"),
            do("refuse_request", who=rival, number=2, text="Refusal hushed"),
        ],
        [
            do("jump", who=rival, to="1950-06-02"),
            do("deed", who=rival, text="Deed beside Ada hushed"),
            do("split", who=rival, name="Half hushed", place="Cellar hushed"),
            do("reveal", what="entity", of="Heir hushed", to=["Half hushed"]),
            do("rejoin", who="Half hushed", into=rival),
            do("add_event", date="1930", title="Undone hushed"),
            do("undo"),
            do("set_inertia", cell="1950", inertia=1),
            do("roll_divergence", strength=3, inertia=3),
        ],
    ]
