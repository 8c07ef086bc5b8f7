"""Vaults as GMs really keep them: with secrets, plugins' marks, diaries and notes renamed."""

import pytest

from metanow.exchange.obsidian.body import as_body, read_body
from tests.exchange.support import bring, dated, events, look, note, vault
from tests.exchange.test_vault_import import PORT, by_title, cast, people


@pytest.mark.parametrize(
    "secret",
    [
        "> [!DM]\n> Hush\nhush, with no mark before it",
        "> [!spoiler]- Hush",
        "> [!warning|gm] Careful\n> Hush",
        "> [!note] GM only\n> Hush",
        "> > [!gm]\n> > Hush",
        "- > [!secret]\n  > Hush",
        "<!-- Hush -->",
        "```ad-secret\ntitle: Hush\n\nHush\n```",
        "````ad-note\n```ad-gm\nHush\n```\n````",
        "**Secret:** Hush",
        "GM notes:\n- Hush\n- Hush",
        "secret:: Hush",
    ],
)
def test_a_secret_becomes_a_private_note(secret):
    body = read_body(f"Before.\n\n{secret} \n\nAfter.", "A", exported=False)
    assert (body.text, "Hush" in body.private) == ("Before.\n\nAfter.", True)


@pytest.mark.parametrize("heading", ["GM notes", "🔒 Secrets", "For the DM’s eyes only"])
def test_a_secret_section_runs_to_the_next_heading_of_its_rank(heading):
    text = f"## {heading}\n[[Kord]] lies.\n### Why\nGold.\n## The secret tunnel\nIt is damp."
    assert read_body(text, "A", exported=False) == (
        "**The secret tunnel**\nIt is damp.",
        f"{heading}\nKord lies.\n**Why**\nGold.",
        [],
    )


def test_plugins_marks_are_cleared_and_the_gms_words_stay():
    text = (
        "# `= this.file.name`\n#war #sea\n![[map.png]]\n\nThe ==sea== wins.[^1] %%aat-ignore-line%%"
        "\n\n```mermaid\n%% a chart\n```\n\n```ad-quote\ntitle: Rosa\ncollapse: open\nLoud.\n"
        "```\n> [!info]\n> ```dataview\n> LIST\n> ```\n\nruler:: [[Kord]]\nheir::\n"
    )
    assert read_body(text, "A", exported=False) == (
        "The **sea** wins.\n\n> Rosa\n> Loud.\n\nruler: Kord",
        "",
        ["Kord"],
    )


def test_an_exported_text_is_not_tidied():
    text = "Secret: ==none==  \n\n\n\na:: b <!-- c -->\n## GM notes\n> [!gm] d\n>"
    assert read_body(as_body(text), "A", exported=True) == (text, "", [])


def test_the_day_a_note_was_written_is_no_date_in_history(table):
    today = "2020-03-02"
    notes = {
        "Sessions/The heist": note(date=today),
        "Session 2": note(date=today),
        "2020-03-02": note(date=today),
        "NPCs/Tam": note(date=today),
        "Mira": note(date=today, tags="[npc]"),
        "Sessions/Flight": note(date=today, fc_date=1950),
        "Sessions/Return": note(date="1951-01-01"),
        "Sessions/Vote": note(date=today, type="event"),
        "Landing": note(date=today),
        "99 Meta/Templater/NPC": note(type="npc"),
        "Note templates/Place": note(type="place"),
        "NPCs/NPC Template": "",
        "Someday": note(date="TBD"),
    }
    said = "\n".join(bring(table, vault(notes))["notes"])
    assert set(by_title(table)) == {"Flight", "Return", "Vote", "Landing"}
    assert set(people(table)) == {"Tam", "Mira"}
    assert "“type: event”: “2020-03-02”, “Session 2” and “The heist”." in said
    assert "Not imported until dated: “Someday”." in said
    assert len(look(table, vault(notes), columns={"date": "date"}).merged.new) == 3


def test_properties_are_read_as_people_type_them(table):
    wall = note(
        date=1950,
        title="Carrow: the wall",
        people="[[Rosa]], [[Kord]]",
        causes="[[The flood]], [[Not written yet]]",
        facts="\n  - Carrow: ruler = Kord\n  - It is tall",
    )
    said = "\n".join(bring(table, vault(PORT | {"Events/The wall": wall}))["notes"])
    event = by_title(table)["Carrow: the wall"]
    assert (event.causes, [it.value for it in event.changes.facts]) == (("the-flood",), ["Kord"])
    assert cast(table, event.title) == ["Carrow", "Kord", "Rosa"]
    assert "no note or event has that name: “Not written yet”." in said
    assert "were left out of: “The wall”." in said
    bring(table, note(date=1960, causes="[[The wall]]"), name="The gate.md")
    assert by_title(table)["The gate"].causes == (event.id,)


def test_dataviews_fields_serve_as_properties(table):
    notes = {"A": "date:: 1931", "Sil": "- **Born**:: 1922", "List": "date:: 1940\ndate:: 1941"}
    assert sorted(dated(table, vault(notes))) == [("1922", "Sil is born"), ("1931", "A")]
    assert dated(table, notes["A"], name="A.md") == [("1931", "A")]


def test_a_cause_that_cannot_be_read_and_another_calendar_are_pointed_out(table):
    notes = {"A": note(date="[1931"), "B": note(fc_date=1940, fc_calendar="Vale", causes="[[A]]")}
    shown = look(table, vault(notes))
    assert "cannot be imported itself" in shown.faults[1]
    assert "This campaign has Earth’s calendar, but notes are dated by: “Vale”." in shown.notes


def test_a_renamed_note_is_the_same_event_or_person(table):
    bring(table, vault(PORT))
    renamed = dict(PORT)
    renamed["Events/The deluge"] = renamed.pop("Events/The flood")
    renamed["People/Rosalind"] = renamed.pop("People/Rosa")
    wall = PORT["Events/The wall"]
    renamed["Events/The wall"] = wall.replace("Rosa", "Rosalind").replace("flood", "deluge")
    assert "“Rosa”: name “Rosa” becomes “Rosalind”" in str(look(table, vault(renamed)).changes)
    bring(table, vault(renamed), update=True)
    assert list(by_title(table)) == ["Rosalind is born", "The deluge", "The wall", "Rosalind dies"]
    assert {name: it.aliases for name, it in people(table).items()} == {
        "Carrow": (),
        "Rosalind": ("Rosa", "Rosie"),
    }
    assert events(table)[0].changes.begins == (people(table)["Rosalind"].id,)
    assert not look(table, vault(renamed), update=True).merged.does_anything


def test_people_who_look_alike_are_not_taken_for_one_renamed(table):
    guards = {"People/Kord": "A duke.", "People/Al": "A guard.", "People/Bo": "A guard."}
    bring(table, vault(guards))
    bring(table, vault({"People/Kord": "A duke.", "People/Cy": "A guard."}), update=True)
    bring(table, vault({"People/Orlo": "A duke."}), update=True)
    assert sorted(people(table)) == ["Al", "Bo", "Cy", "Kord", "Orlo"]


def test_a_new_note_does_not_take_the_name_of_an_old_one(table):
    bring(table, vault({"Places/Mercy": "A village."}))
    bring(table, vault({"Items/Mercy": "A sword.", "Places/Mercy": "A village."}), update=True)
    notes = {name: it.notes for name, it in people(table).items()}
    assert notes == {"Mercy": "A village.", "Mercy (Items)": "A sword."}
