import zipfile

from playwright.sync_api import expect

from tests.support import CENTURY

KINGS = (
    "name,birth,crowned\nOde,1/2/1850,3/4/1880\n<i>Ula</i>,1/2/1911,never\nEve,5/6/1920,5/6/1950\n"
)

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""  # noqa: E501


def _saved(page, button, folder):
    with page.expect_download() as download:
        button.click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_dropped_file_is_asked_about_and_imported(server, host):
    slug = server.create({"title": "Port", "timescape": CENTURY})
    page = host(slug, "history")
    page.evaluate(DROP, ["kings.csv", KINGS])
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("radio", name="crowned").click()
    dialog.get_by_role("radio", name="the day first").click()
    expect(dialog.get_by_role("table")).to_contain_text("3 Apr 1880")
    expect(dialog).to_contain_text("Line 3: “never” is not a date")
    expect(dialog.get_by_role("button", name="Import 2 events")).to_be_disabled()
    dialog.get_by_label("Skip what cannot be read").check()
    dialog.get_by_label("Widen the timescape").check()
    dialog.get_by_role("button", name="Import 2 events").click()
    expect(page.locator("#toast")).to_contain_text("Imported 2 events")
    assert [it["date"] for it in server.ask(slug, "events")["events"]] == [
        "1880-04-03",
        "1950-06-05",
    ]
    assert server.ask(slug, "state")["timescape"]["past"] == "1880-01-01"


def test_a_vault_is_chosen_exported_and_dropped_in_again(server, host, tmp_path):
    (vault := tmp_path / "Port" / "People").mkdir(parents=True)
    (vault / "Zoë.md").write_text("A pilot.", encoding="utf-8")
    (vault.parent / "Flood.md").write_text("---\ndate: 1931\n---\n[[Zoë]] rows.", encoding="utf-8")
    (vault.parent / "map.png").write_bytes(b"\x89PNG")
    slug = server.create({"title": "Port", "timescape": CENTURY})
    page = host(slug, "history")
    page.get_by_role("button", name="Import events…").last.click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose an Obsidian vault…").click()
    chooser.value.set_files(vault.parent)
    expect(page.locator("#import-summary")).to_contain_text("1 event and 1 person or place")
    page.get_by_role("button", name="Import 1 event").click()
    expect(page.locator("#toast")).to_contain_text("Imported 1 event")

    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Export…").click()
    saved = _saved(page, page.get_by_role("button", name="Obsidian vault"), tmp_path)
    with zipfile.ZipFile(saved) as archive:
        archive.extractall(tmp_path / "out")
    flood = tmp_path / "out" / "Port" / "Events" / "Flood.md"
    flood.write_bytes(flood.read_bytes().replace(b"1931", b"1932"))
    page.keyboard.press("Escape")
    drag = {"items": [], "files": [str(tmp_path / "out" / "Port")], "dragOperationsMask": 1}
    browser = page.context.new_cdp_session(page)

    def drop_folder():
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": step, "x": 99, "y": 300, "data": drag})

    drop_folder()
    expect(page.locator("#import-changes")).to_contain_text(
        "Events/Flood.md: “Flood”: date 1931 becomes 1932."
    )
    page.goto(server.url)
    drop_folder()
    expect(page.locator("#open-error")).to_contain_text("drop it on History")


def test_a_corrected_file_shows_its_changes_without_scrolling(server, host):
    slug = server.create({"title": "Port", "timescape": CENTURY})
    page = host(slug, "history")
    page.set_viewport_size({"width": 360, "height": 640})
    rows = "Date,Title\n" + "".join(f"{year},Flood {year}\n" for year in range(1930, 1940))
    page.evaluate(DROP, ["port.csv", rows])
    page.get_by_role("button", name="Import 10 events").click()
    expect(page.locator("#toast")).to_contain_text("Imported 10 events")
    page.evaluate(DROP, ["port.csv", rows.replace("1931,", "May 1931,") + "1950,The wall\n"])
    expect(page.get_by_label("Correct 1 event")).to_be_in_viewport()
    expect(page.locator("#import-go")).to_contain_text("tick Correct")
    close_and_drop = f"file => {{ document.getElementById('dialog').close(); ({DROP})(file); }}"
    page.evaluate(close_and_drop, ["more.csv", "1960, The gate\n1961, The fair\n"])
    expect(page.get_by_role("button", name="Import 2 events")).to_be_visible()


def test_a_pasted_list_goes_out_again_and_the_campaign_is_reopened(server, host, tmp_path):
    slug = server.create({"title": "Port", "timescape": CENTURY})
    page = host(slug)
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Import events…").click()
    page.get_by_label("Or paste a list").fill("1931, The flood")
    page.get_by_role("button", name="Import 1 event").click()
    expect(page.locator("#toast")).to_contain_text("Imported 1 event")

    page.get_by_text("More", exact=True).click()
    backup = _saved(page, page.get_by_role("link", name="Download a backup"), tmp_path)
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Export…").click()
    history = _saved(page, page.get_by_role("button", name="CSV"), tmp_path)
    assert "1931,,The flood" in history.read_text(encoding="utf-8")
    scenario = _saved(page, page.get_by_role("button", name="Scenario"), tmp_path)
    page.get_by_label("As remembered on").fill("2500")
    page.get_by_role("button", name="Chronos").click()
    expect(page.get_by_role("dialog")).to_contain_text("has not happened yet")

    page.goto(server.url)
    page.get_by_label("Open a backup").set_input_files(history)
    expect(page.locator("#open-error")).to_contain_text("neither a Metanow backup")
    for file in (backup, scenario):
        page.goto(server.url)
        page.get_by_label("Open a backup").set_input_files(file)
        page.wait_for_url("**/table/*/*")
        opened = page.url.split("/")[-2]
        assert opened != slug
        assert server.ask(opened, "events") == server.ask(slug, "events")
