"""Importing an Obsidian vault, a zip of one, or one note."""

import zipfile
from pathlib import Path

import pytest

from metanow.base import limits
from metanow.exchange.obsidian.files import read_file_or_folder
from metanow.rules.history.entities.records import ENTITIES
from tests.exchange.support import bring, dated, events, look, note, refusal, vault, zipped

PORT = {
    "Events/The flood": note(
        "# The flood\n\nThe sea takes [[Carrow|the town]], and [[Rosie]] rows. ![[map.png]]\n"
        "%%The Duke opened the sluice.%%",
        date="1931-05-04",
        tags="[sea, '#disaster']",
        key="true",
    ),
    "Events/The wall": note("Built by [[Rosa]].", date=1950, causes='["[[The flood]]"]'),
    "People/Rosa": note("A ferrywoman.", born=1923, died="1999-02-01", aliases="[Rosie]"),
    "Places/Carrow": "A port.",
    "Shopping": "Dice",
    "Templates/Event": note(date="{{date}}"),
    ".obsidian/notes": note(date=1960),
}


def people(table):
    with table.campaign.snapshot() as snapshot:
        return {it.name: it for it in snapshot.view.scan(ENTITIES)}


def by_title(table):
    return {it.title: it for it in events(table)}


def cast(table, title):
    names = {it.id: it.name for it in people(table).values()}
    return sorted(names[it] for it in by_title(table)[title].cast)


def test_a_vault_brings_its_events_people_and_links(table):
    reply = bring(table, vault(PORT))
    found = by_title(table)
    assert list(found) == ["Rosa is born", "The flood", "The wall", "Rosa dies"]
    flood = found["The flood"]
    assert flood.text == "The sea takes the town, and Rosie rows."
    assert (flood.id, flood.key, flood.tags) == ("the-flood", True, ("sea", "disaster"))
    assert flood.notes == "The Duke opened the sluice."
    assert found["The wall"].causes == ("the-flood",)
    assert cast(table, "The flood") == ["Carrow", "Rosa"]
    rosa, carrow = people(table)["Rosa"], people(table)["Carrow"]
    assert (rosa.kind, rosa.aliases, rosa.notes) == ("person", ("Rosie",), "A ferrywoman.")
    assert (carrow.kind, carrow.notes) == ("place", "A port.")
    assert [it["title"] for it in reply["first_events"]] == list(found)
    assert (reply["passed_over"], reply["new_people"]) == (1, 2)
    assert "Passed over as no event, person or place: 1 note." in reply["notes"]
    table.do("undo")
    assert (events(table), people(table)) == ([], {})


def test_a_folder_and_its_zip_are_the_same_vault(table):
    for path, text in PORT.items():
        (file := Path("Vault", f"{path}.md")).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    bring(table, read_file_or_folder(Path("Vault")))
    packed = {f"Vault\\{path}.md": text for path, text in PORT.items()}
    again = look(table, zipped(packed | {"__MACOSX/Vault/._A.md": "\0", "map.png": "x"}))
    assert (again.merged.known, again.merged.does_anything, again.changes) == (4, False, [])


@pytest.mark.parametrize(
    ("properties", "when"),
    [
        ("date: 1931-05-04T10:30", "4 May 1931"),
        ("date: 0079-08-24", "24 Aug 79 CE"),
        ("Date: 15 March 44 BC", "15 Mar 44 BCE"),
        ("date: 19310504", "4 May 1931"),
        ('date: "[[1931-05-04]]"', "4 May 1931"),
        ("date: [[1931-05-04]]", "4 May 1931"),
        ("date: 1914\ndate_end: 1918", "1914–1918"),
        ("date: 2026-01-01\nfc-date: 1931-May-04-07", "4 May 1931"),
        ("fc-date: 1910-11", "November 1910"),
        ("fc-date:\n  year: 1931\n  month: May\n  day: 4", "4 May 1931"),
        ("fc-start: 1914\nfc-end: 1918", "1914–1918"),
        ("aat-event-start-date: 359\naat-event-end-date: true", "359 CE"),
        ("aat-event-start-date: -44-3-15", "15 Mar 44 BCE"),
        ("start-date: 1931-05-00-00", "May 1931"),
        ("startDate: 1931-05-04-13", "4 May 1931"),
        ("start: 1914\nend: 1918", "1914–1918"),
        ("year: 1931\nmonth: 5", "May 1931"),
        ("date: 1931\ndied: 300", "1931"),
        ("day: &when 1931\ndate: *when", "1931"),
    ],
)
def test_the_plugins_dates_are_read(table, properties, when):
    shown = look(table, f"---\n{properties}\n---\nWet.", "The flood.md")
    (event,) = shown.harvest.events
    assert (shown.when(event), event.title, event.text) == (when, "The flood", "Wet.")


def test_calendarium_counts_a_festival_among_the_months(new_table):
    months = [
        {"name": "Frost", "days": 30},
        {"name": "Yule", "days": 1, "festival": True},
        {"name": "Thaw", "days": 30},
    ]
    span = {"past": "100", "present": "300"}
    table = new_table(calendar={"months": months}, timescape=span)
    notes = {"A": note(fc_date="212-03-15"), "B": note(fc_date="212-Thaw-16")}
    assert dated(table, vault(notes)) == [("15 Thaw 212", "A"), ("16 Thaw 212", "B")]


@pytest.mark.parametrize(
    "properties",
    ["date:", "date: null", "date: unknown", 'fc-date: "*-05-04"', "date: <% tp.date.now() %>"],
)
def test_a_note_with_no_real_date_is_passed_over(table, properties):
    shown = look(table, vault({"A": note(date=1931), "B": f"---\n{properties}\n---\n"}))
    assert (len(shown.harvest.events), shown.passed_over, shown.bad) == (1, 1, [])


def test_one_property_can_be_chosen_and_is_remembered(table):
    notes = {"The flood": note(fc_date=1931), "Our first evening": note(date="2020-01-05")}
    assert look(table, vault(notes)).sheet.date_properties == ["fc-date", "date"]
    assert bring(table, vault(notes), columns={"date": "fc-date"})["imported"] == 1
    assert not look(table, vault(notes)).merged.new
    assert len(look(table, vault(notes), columns={"date": "any"}).merged.new) == 1
    assert dated(table, vault({"Other": note(date=1940)})) == [("1940", "Other")]
    refused = refusal("unknown_column", look, table, vault(notes), columns={"date": "fc-dat"})
    assert "Did you mean “fc-date”?" in refused.message


@pytest.mark.parametrize(
    ("path", "properties", "kind"),
    [
        ("Rosa", "type: NPC", "person"),
        ("Rosa", "tags: [world/character]", "person"),
        ("Rosa", "born: 1923\ndate: 2020-01-01", "person"),
        ("Rosa", "founded: 1923", "place"),
        ("02 Factions/Old/Rosa", "status: gone", "group"),
        ("People/Rosa", "type: item", "thing"),
        ("People/Rosa", "date: 1923", None),
        ("People/People", "status: list", None),
    ],
)
def test_what_makes_a_note_a_person_or_place(table, path, properties, kind):
    shown = look(table, vault({path: f"---\n{properties}\n---\n"}))
    assert [it.kind for it in shown.merged.people] == ([kind] if kind else [])


def test_causes_may_be_written_in_any_of_the_usual_ways(table):
    table.do("add_event", date="1921", title="The storm")
    ways = ["[[Rain, again]]", '"[[Old/Rain, again#Why|the rain]]"', "\n  - [[Rain, again]]"]
    notes = {f"E{n}": note(date=1940, causes=way) for n, way in enumerate(ways)}
    notes["Old/Rain, again"] = note(date=1930, causes='"[[The storm]], [[Greed]]"')
    reply = bring(table, vault(notes | {"Greed": "A theme."}))
    found = by_title(table)
    assert [found[f"E{n}"].causes for n in range(3)] == [("rain-again",)] * 3
    assert found["Rain, again"].causes == ("the-storm",)
    assert "Left out as causes, since their notes have no date: “Greed”." in reply["notes"]


def test_two_notes_of_one_name_stay_two(table):
    notes = {
        "North/Battle": note(date=1930),
        "South/Battle": note("[[Ada]]", date=1931),
        "South/Peace": note(date=1940, causes="[[Battle]]"),
        "Truce": note("[[North/Ada]]", date=1941, causes="[[North/Battle]]"),
        "North/Ada": note(type="person"),
        "South/Ada": note(type="person"),
    }
    bring(table, vault(notes))
    north, south, peace, truce = events(table)
    assert (peace.causes, truce.causes) == ((south.id,), (north.id,))
    assert (cast(table, "Battle"), cast(table, "Truce")) == (["Ada (South)"], ["Ada"])
    assert not look(table, vault(notes)).merged.does_anything


def test_a_fault_names_its_note_and_the_rest_can_still_come(table):
    notes = {
        "Good": note(date=1931),
        "Events/Late": note(date="1931-02-30"),
        "Broken": "---\ndate: 1931\ncauses: [A, B\n---\n",
        "Diary": "---\nmood: a: b\n---\n",
        "People/Bo": note(born=1950, died=1940),
    }
    message = refusal("bad_rows", bring, table, vault(notes)).message
    assert message.startswith("3 notes cannot be read")
    assert "Broken.md: Its properties cannot be read at line" in message
    assert "Events/Late.md: " in message
    assert "People/Bo.md: It has a death before the birth" in message
    assert bring(table, vault(notes), skip_bad=True)["imported"] == 1


def test_what_is_secret_or_a_plugins_stays_out_of_the_text(table):
    body = (
        "## Before\n> [!note] Aside\n> Seen. ^a1b2c3\n\n> [!secret]- Why\n> [[Kord]] did it.\n\n"
        "```dataviewjs\nrun()\n```\nSee [the town](Places/Old%20Carrow.md) <b>now</b>."
    )
    notes = {"A": note(body, date=1931), "Places/Old Carrow": "", "People/Kord": ""}
    bring(table, vault(notes))
    (event,) = events(table)
    assert event.text.split() == [
        "**Before**",
        ">",
        "Aside",
        ">",
        "Seen.",
        "See",
        "the",
        "town",
        "now.",
    ]
    assert event.notes == "Why\nKord did it."
    assert cast(table, "A") == ["Old Carrow"]


def test_a_long_note_is_cut_short_and_said_to_be(table):
    reply = bring(table, vault({"Saga": note("word " * 9000, date=1931)}))
    assert len(events(table)[0].text) <= limits.TEXT_LENGTH
    assert "Cut short at 20,000 characters: “Saga”." in reply["notes"]


def test_a_lone_note_links_to_what_the_campaign_has(table):
    bring(table, vault(PORT))
    text = note("[[Rosa]] retires.", date=1980, causes="[[The wall]]")
    bring(table, text, name="The last crossing.md")
    assert by_title(table)["The last crossing"].causes == ("the-wall",)
    assert cast(table, "The last crossing") == ["Rosa"]
    bring(table, text.replace("1980", "1981"), name="The last crossing.md", update=True)
    assert len(events(table)) == 5
    assert dated(table, note("# Piped in\nWords.", date=1990)) == [("1990", "Piped in")]


@pytest.mark.parametrize(
    "body", ["```chronos\n- [1931] The flood\n```", "| Date | Title |\n|-|-|\n| 1931 | The flood |"]
)
def test_a_note_that_lists_events_is_still_read_for_them(table, body):
    text = note(body, date="2020-01-01")
    assert dated(table, text, name="Timeline.md") == [("1931", "The flood")]


def test_a_dated_list_under_properties_is_still_read_as_a_list(table):
    items = "# Timeline\n\n- 1931, The flood\n- 4 May 1950: The wall\n"
    read = dated(table, note(items, date="2020-01-05"), name="A.md", skip_bad=True)
    assert read == [("1931", "The flood"), ("4 May 1950", "The wall")]
    assert dated(table, note(f"A war.\n{items}", date=1930), name="A.md") == [("1930", "A")]


def test_update_brings_edits_renames_and_moves(table):
    bring(table, vault(PORT))
    edited = dict(PORT)
    edited["Events/The great flood"] = edited.pop("Events/The flood").replace("The flood", "")
    edited["Later/The wall"] = note(
        "Built by [[Rosa]] for [[Kord]].", date=1952, causes="[[The great flood]]"
    )
    del edited["Events/The wall"]
    edited["People/Rosa"] = note("A pilot.", born=1922, died="1999-02-01", aliases="[Rosie, Ro]")
    edited["People/Kord"] = "A duke."
    edited["Events/The great flood"] = edited["Events/The great flood"].replace("# \n", "")
    shown = look(table, vault(edited))
    assert shown.correctable == "3 events and 1 person or place"
    assert any(
        "notes “A ferrywoman.” becomes “A pilot.”; also called “Ro”" in it for it in shown.changes
    )
    bring(table, vault(edited), update=True)
    assert [it.id for it in events(table)] == ["rosa-is-born", "the-flood", "the-wall", "rosa-dies"]
    assert events(table)[1].title == "The great flood"
    assert cast(table, "The wall") == ["Kord", "Rosa"]
    assert (people(table)["Rosa"].notes, people(table)["Rosa"].aliases) == (
        "A pilot.",
        ("Rosie", "Ro"),
    )
    assert not look(table, vault(edited), update=True).merged.does_anything


def test_a_new_note_is_not_taken_for_one_that_has_gone(table):
    bring(table, vault({"A": note("One.", date=1931), "B": note("Two.", date=1940)}))
    bring(table, vault({"A": note("One.", date=1931), "C": note("Three.", date=1940)}), update=True)
    assert list(by_title(table)) == ["A", "B", "C"]


def test_what_play_did_to_people_outlasts_an_update(table):
    bring(table, vault(PORT))
    table.do("edit_entity", entity="Rosa", name="Rosalind", notes="Mine.", aliases=[])
    table.do("remove_entity", entity="Carrow")
    assert not look(table, vault(PORT), update=True).merged.does_anything
    later = PORT | {
        "Regatta": note("[[Rosa]] wins.", date=1960),
        "People/Rosa": PORT["People/Rosa"].replace("ferrywoman", "pilot"),
    }
    bring(table, vault(later), update=True)
    assert (list(people(table)), cast(table, "Regatta")) == (["Rosalind"], ["Rosalind"])
    assert people(table)["Rosalind"].notes == "Mine."
    bring(table, vault(later), overwrite=True)
    assert people(table)["Rosalind"].notes == "A pilot."


def test_people_come_without_events_and_an_alias_has_one_owner(table):
    table.do("add_entity", name="Rosa", kind="person")
    notes = {
        "Rosa Vane": note(type="person", aliases="[Rosa, The Pilot]"),
        "Kord": note(type="person", aliases="[The Duke, Mira]"),
        "Mira": note(type="person", aliases="The Duke, Em"),
    }
    assert look(table, vault(notes)).outcome(done=False) == "Import 2 people and places"
    bring(table, vault(notes), update=True)
    aliases = {name: it.aliases for name, it in people(table).items()}
    assert aliases == {"Rosa": ("Rosa Vane", "The Pilot"), "Kord": ("The Duke",), "Mira": ("Em",)}


def test_yaml_makes_no_objects(table):
    properties = "date: 1931\ntags: !!python/object/apply:os.mkdir [made]\nplace: no"
    bring(table, f"---\n{properties}\n---\n", name="A.md")
    assert (events(table)[0].tags, events(table)[0].place) == (("made",), "no")
    assert not Path("made").exists()


@pytest.mark.parametrize(
    "properties",
    [
        "a: " + "[" * 500 + "]" * 500,
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
    ],
    ids=["deep", "swelling"],
)
def test_yaml_that_would_never_end_is_refused(table, properties):
    text = f"---\ndate: 1931\n{properties}\n---\n"
    assert "nested too deeply, or repeat" in refusal("bad_rows", bring, table, text).message


def test_a_zips_paths_that_lead_out_of_it_are_left_out(table):
    climbing = dict.fromkeys(["../A.md", "/B.md", "C:\\C.md", "a/../../D.md"], note(date=1940))
    reply = bring(table, zipped(climbing | {"E.md": note(date=1931)}))
    assert list(by_title(table)) == ["E"]
    assert "Left out, since their paths lead out of the zip: 4 notes." in reply["notes"]
    assert "lead out of it" in refusal("bad_file", look, table, zipped(climbing)).message


def test_a_zip_that_swells_is_refused(table, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_000_000)
    assert (
        "once unpacked" in refusal("limit", look, table, zipped({"A.md": " " * 3_000_000})).message
    )
    refusal("bad_file", look, table, zipped({"A.md": note(date=1931)}, zipfile.ZIP_BZIP2))
    refusal("bad_file", look, table, zipped({"A.md": note(date=1931)})[:-30])


def test_a_folder_with_nothing_to_import_says_what_a_note_needs(table):
    Path("empty").mkdir()
    assert "holds no notes" in refusal("bad_file", read_file_or_folder, Path("empty")).message
    assert "“date: 1931”" in refusal("nothing_to_import", bring, table, vault({"A": "B"})).message
