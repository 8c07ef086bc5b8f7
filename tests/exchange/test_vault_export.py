"""Exporting a vault: what its notes say, that they read back, and whose files are touched."""

import re
import zipfile
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest
import yaml

import metanow
from metanow.campaign.scenario_file import load_example
from metanow.exchange.exporting import export_vault
from metanow.exchange.obsidian.files import read_file_or_folder
from metanow.rules.history.entities.records import ENTITIES
from tests.exchange.support import bring, events, look, note, refusal
from tests.terminal import says
from tests.test_adventure import play_the_fair

OUT = Path("Out")


@pytest.fixture
def port(table):
    table.do("add_entity", name="Rosa", kind="person", aliases=["Rosie"], notes="A spy.")
    table.do("add_event", id="birth", date="1923", title="Rosa is born", begins=["Rosa"])
    flood = {"title": "The flood", "text": "The sea comes in.", "notes": "Kord did it."}
    table.do("add_event", id="flood", date="1931-05-04", features=["Rosa"], **flood)
    table.do("add_event", id="wall", date="1950", title="The wall", causes=["flood"])
    table.do("add_handout", name="A letter", text="Burn this.", notes="It is forged.")
    table.do("add_traveller", name="Ada", at="1931-05-03")
    return table


def save(table, who=None, folder=OUT, **options):
    return export_vault(table.campaign, folder, who, **options)


def notes_in(folder=OUT):
    files = sorted(folder.rglob("*.md"))
    return {it.relative_to(folder).as_posix(): it.read_text(encoding="utf-8") for it in files}


def edit(path, old, new):
    text = (OUT / path).read_text(encoding="utf-8")
    assert old in text
    (OUT / path).write_text(text.replace(old, new), encoding="utf-8")


def entities(table):
    with table.campaign.snapshot() as snapshot:
        return snapshot.view.all(ENTITIES)


def assert_links_lead_to_notes(notes):
    names = [Path(path).stem for path in notes]
    assert len({it.casefold() for it in names}) == len(names)
    linking = re.sub("(?m)^title: .*", "", "\n".join(notes.values()))
    links = set(re.findall(r"\[\[(.*?)\]\]", linking))
    assert links
    assert links <= set(names)


def test_each_event_and_person_has_a_linked_note_with_its_versions(port):
    port.do("rewrite", wave="1931-05-03", event="birth", text=None)
    save(port)
    notes = notes_in()
    assert list(notes) == [
        *("Events/Rosa is born.md", "Events/The flood.md", "Events/The wall.md"),
        *("Handouts/A letter.md", "Index.md", "People/Rosa.md"),
    ]
    assert_links_lead_to_notes(notes)
    wall = yaml.safe_load(notes["Events/The wall.md"].split("---\n")[1])
    assert wall == {
        "type": "event",
        "date": "1950",
        "key": True,
        "causes": ["[[The flood]]"],
        "metanow-id": "wall",
    }
    birth = notes["Events/Rosa is born.md"]
    assert "### Version 2\n\nIt did not happen." in birth
    assert "Remembered from 1 Jan 1923 to 3 May 1931." in birth
    assert "never born" in notes["People/Rosa.md"]
    assert "1923: Rosa is born." in notes["People/Rosa.md"]
    assert "```chronos\n- [1923] #orange [[Rosa is born]]\n- [1931-05-04] " in notes["Index.md"]


def test_a_played_adventure_reads_back_as_the_same_events_and_people(new_table):
    scenario = load_example("orrel")
    played = new_table(**scenario)
    fresh = new_table(calendar=scenario["calendar"], timescape=scenario["timescape"])
    first = events(played)
    save(played)
    bring(fresh, read_file_or_folder(OUT))

    def told(table, listed):
        names = {it.id: it.name for it in entities(table)}
        return [
            (
                *(it.id, it.date, it.end, it.title, it.original, it.notes, it.key, it.place),
                *(it.tags, it.causes, it.needs, [fact.value for fact in it.changes.facts]),
                [
                    {names[who] for who in ids}
                    for ids in (it.cast, it.changes.begins, it.changes.ends, it.needs_entities)
                ],
            )
            for it in listed
            if not it.brought_about
        ]

    assert [it.id for it in events(fresh)] == [it.id for it in first]
    originals = {it.id for it in first if not it.brought_about}
    assert told(fresh, [it for it in events(fresh) if it.id in originals]) == told(played, first)
    assert {replace(it, number=0) for it in entities(fresh)} == {
        replace(it, number=0) for it in entities(played)
    }
    play_the_fair(played)
    save(played)
    assert_links_lead_to_notes(notes_in())
    again = look(played, read_file_or_folder(OUT), update=True)
    assert (again.merged.does_anything, again.changes, again.bad) == (False, [], [])


def test_a_partys_edition_has_only_what_it_knows(port):
    port.do("next_day")
    port.do("reveal", what="entity", of="Rosa", at="1940", to=["Ada"])
    port.do("reveal", what="event", of="birth", everybody=True)
    port.do("reveal", what="handout", of="A letter", to=["Ada"])
    save(port, "Ada")
    notes = notes_in()
    assert list(notes) == [
        *("Events/Rosa is born.md", "Events/The sea comes in.md", "Handouts/A letter.md"),
        *("Index.md", "Journal.md", "People/Rosa.md"),
    ]
    assert_links_lead_to_notes(notes)
    assert "[[Rosa]]" in notes["Events/Rosa is born.md"]
    assert "Rosa is alive, aged 17." in notes["People/Rosa.md"]
    for secret in ("flood", "wall", "Kord", "Rosie", "spy", "forged"):
        assert secret not in str(notes)
    save(port, "everybody", Path("All"))
    assert list(notes_in(Path("All"))) == ["Events/Rosa is born.md", "Index.md"]


def test_names_suit_windows_and_links_and_still_read_back(table, new_table):
    titles = ["CON", "nul.txt", "Why? A/B: <c>|*", "Dots...", ".hidden", "Index", "é" * 200, "???"]
    titles += ["War", "war", "WAR", "../../Out", "a#b^c [[d]]", "x.md"]
    for title in titles:
        table.do("add_event", date="1931", title=title)
    save(table)
    notes = notes_in()
    assert_links_lead_to_notes(notes)
    for path in notes:
        assert not PureWindowsPath(path).is_reserved()
        assert re.fullmatch(r'(Events/)?(?!\.)[^<>:"/\\|?*#^\[\]]{1,120}(?<![. ])\.md', path)
    bring(fresh := new_table(), read_file_or_folder(OUT))
    assert [it.title for it in events(fresh)] == titles


def test_a_players_words_stay_words(table):
    words = "<script>x</script> ![[Secret]] `$= run()` <% tp.run %> %% Metanow's part ends here. %%"
    table.do("add_event", id="a", date="1931", title="A", text=words)
    table.do("rewrite", wave="present", event="a", text=f"```dataviewjs\n{words}\n```")
    save(table)
    text = notes_in()["Events/A.md"]
    assert not re.search(r"(?<!\\)(<script|\[\[|`|<%)", text)
    assert text.count("%%") == 4


def test_it_never_writes_over_a_note_that_it_did_not_write(port):
    own = {"Events/The flood.md": "Mine.", "index.md": "Mine too.", "Lore/Rosa.md": "And mine."}
    for path, text in own.items():
        (OUT / path).parent.mkdir(parents=True, exist_ok=True)
        (OUT / path).write_text(text, encoding="utf-8")
    save(port, force=True)
    notes = notes_in()
    assert own.items() <= notes.items()
    assert "Events/The flood (4 May 1931).md" in notes
    assert_links_lead_to_notes(notes)
    assert save(port).written == []


def test_a_second_export_follows_play_and_keeps_the_gms_edits(port):
    save(port)
    edit("Events/The flood.md", "The sea comes in.", "The sea roars in.")
    edit("People/Rosa.md", "## Events", "Mine.\n\n## Events")
    (OUT / "Events/Rosa is born.md").rename(OUT / "Born.md")
    port.do("rewrite", wave="present", event="flood", text="The dyke holds.")
    port.do("edit_event", event="wall", title="The great wall")
    saved, notes = save(port), notes_in()
    assert saved.edited == ["People/Rosa.md", "Born.md", "Events/The flood.md"]
    assert saved.removed == ["Events/The wall.md"]
    assert "The sea roars in." in notes["Events/The flood.md"]
    assert "The dyke holds." in notes["Events/The flood.md"]
    assert "Mine." in notes["People/Rosa.md"]
    assert "[[Born]]" in notes["Index.md"]
    bring(port, read_file_or_folder(OUT), update=True)
    assert [it.title for it in events(port)] == ["Born", "The flood", "The great wall"]
    assert [it.text for it in events(port)] == ["", "The sea roars in.", ""]
    assert save(port, force=True).edited == []
    assert "Mine." not in notes_in()["People/Rosa.md"]


def test_a_copy_of_an_exported_note_is_the_gms_own(port):
    save(port)
    copied = notes_in()["Events/The wall.md"].replace("1950", "1960")
    (OUT / "Events/The gate.md").write_text(copied, encoding="utf-8")
    assert (save(port).written, notes_in()["Events/The gate.md"]) == ([], copied)
    bring(port, read_file_or_folder(OUT), update=True)
    assert [it.title for it in events(port)][2:] == ["The wall", "The gate"]


def test_a_vault_that_holds_its_own_export_brings_nothing_twice(table, new_table):
    own = {
        "The flood": note("[[Rosa]] rows.", date=1931),
        "The wall": note(date=1950, causes="[[The flood]]"),
        "Rosa": note(born=1923),
    }
    OUT.mkdir()
    for name, text in own.items():
        (OUT / f"{name}.md").write_text(text, encoding="utf-8")
    bring(table, read_file_or_folder(OUT))
    table.do("add_event", date="1960", title="The gate", causes=["the-wall", "rosa-is-born"])
    table.do("reveal", what="event", of="the-flood", everybody=True)
    save(table, folder=OUT / "Metanow")
    save(table, "everybody", OUT / "For the players")
    edit("The flood.md", "1931", "1932")
    edit("Rosa.md", "1923", "1922")
    assert bring(table, read_file_or_folder(OUT), update=True)["updated"] == 2
    bring(fresh := new_table(), read_file_or_folder(OUT))
    for campaign in (table, fresh):
        assert [(it.title, len(it.causes)) for it in events(campaign)] == [
            *(("Rosa is born", 0), ("The flood", 0), ("The wall", 1), ("The gate", 2))
        ]
        assert len(entities(campaign)) == 1
    edit("Metanow/Events/The wall.md", "1950", "1951")
    assert bring(table, read_file_or_folder(OUT / "Metanow"), update=True)["imported"] == 0


def test_an_export_inside_a_vault_takes_none_of_its_names_and_brings_nothing_back(table, new_table):
    (OUT / ".obsidian").mkdir(parents=True)
    own = {"Items/Mercy": "A sword.", "Places/Mercy": "A village.", "People/Kord": "A duke."}
    for path, text in (own | {"Lore/Flood": note("[[Places/Mercy]] sinks.", date=1931)}).items():
        (OUT / path).parent.mkdir()
        (OUT / f"{path}.md").write_text(text, encoding="utf-8")
    bring(table, read_file_or_folder(OUT))
    assert "Events/Flood (1931).md" in save(table, folder=OUT / "Metanow").written
    assert save(table, folder=OUT / "Metanow").written == []
    assert "Export to that folder" in refusal("exists", save, table).message
    bring(fresh := new_table(), read_file_or_folder(OUT))
    assert [it.name for it in entities(fresh)] == [it.name for it in entities(table)]
    (OUT / "People/Kord.md").rename(OUT / "People/King Kord.md")
    edit("Metanow/Events/Flood (1931).md", "sinks", "floats")
    said = bring(table, read_file_or_folder(OUT), update=True)["notes"]
    assert sorted(it.name for it in entities(table)) == ["King Kord", "Mercy", "Mercy (Places)"]
    assert "edits to its export were left out: “Flood (1931)”." in str(said)


def test_a_folder_outlasts_a_new_name_for_the_campaign_or_the_party(port):
    save(port)
    save(port, "Ada", Path("Ada"))
    port.do("edit_campaign", title="Another title")
    port.do("edit_traveller", who="Ada", name="Adele")
    assert save(port).written == save(port, "Adele", Path("Ada")).written == ["Index.md"]
    with metanow.open(port.path) as campaign, campaign.what_if("trial.metanow") as trial:
        refusal("exists", trial.export_vault, OUT)


def test_a_partys_edition_tells_an_event_once_and_corrects_none(port):
    port.do("reveal", what="event", of="flood", to=["Ada"])
    save(port, "Ada")
    assert notes_in()["Events/The flood.md"].count("The sea comes in.") == 1
    port.do("edit_event", event="flood", text="The sea roars in.")
    shown = look(port, read_file_or_folder(OUT), overwrite=True)
    assert (shown.merged.known, shown.changes) == (1, [])


def test_two_editions_do_not_share_a_folder(port):
    save(port)
    (OUT / "Index.md").unlink()
    before = notes_in()
    assert "another edition" in refusal("exists", save, port, "Ada", force=True).message
    assert notes_in() == before


def test_the_command_line_and_the_library_save_a_folder_or_a_zip(port):
    said = says(["export", port.path, "obsidian", "-o", "Out"])
    assert "Wrote 6 notes in Out." in said
    assert "every secret" in said
    assert "Add -o FOLDER" in says(["export", port.path, "obsidian"], status=1)
    assert "is a file" in says(["export", port.path, "obsidian", "-o", "Out/Index.md"], status=1)
    says(["export", port.path, "obsidian", "--date", "1931", "-o", "Other"], status=1)
    with metanow.open(port.path) as campaign:
        assert campaign.export_vault("vault.zip")["notes"] == 6
        assert "export_vault" in refusal("bad_field", campaign.export, "obsidian").message
        known = refusal("nothing_to_import", campaign.import_events, "Out").details["known"]
    assert known == 3
    with zipfile.ZipFile("vault.zip") as archive:
        zipped = {it.partition("/")[2]: archive.read(it).decode() for it in archive.namelist()}
    assert zipped == notes_in()
    assert "--force" in says(["export", port.path, "obsidian", "-o", "vault.zip"], status=1)
