"""The built apps are whole, and can be played. `make test-app` builds them and runs this."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import httpx
import openpyxl
import pytest
from websockets.sync.client import connect

from metanow import __version__
from metanow.campaign.scenario_file import example_names
from scripts.ensure_platforms import ROOT
from tests.app.apps import PATIENCE, LinuxApp, WindowsApp
from tests.support import CENTURY


@pytest.fixture(params=[LinuxApp, WindowsApp], ids=["linux", "windows"])
def app(request, tmp_path):
    app = request.param(tmp_path)
    yield app
    app.close()


def browser_at(link):
    browser = httpx.Client(
        base_url=link.partition("?")[0], follow_redirects=True, trust_env=False, timeout=PATIENCE
    )
    assert "Stop Metanow" in browser.get(link).text
    return browser


def post(browser, path, **body):
    reply = browser.post(path, json=body).json()
    assert reply["ok"], reply
    return reply


def test_an_evening_from_double_click_to_stop(app):
    first, link = app.double_click()
    browser = browser_at(link)
    for name in example_names():
        table = post(browser, "new-example", name=name)["go"]
        assert "data-screen" in browser.get(table).text, name
    slug = post(browser, "api/campaigns", title="Port", timescape=CENTURY)["name"]
    address = f"ws://{browser.base_url.netloc.decode()}/table/{slug}/live/log"
    cookie = {"Cookie": "; ".join(map("=".join, browser.cookies.items()))}
    with connect(address, additional_headers=cookie, proxy=None, open_timeout=PATIENCE) as live:
        post(browser, f"table/{slug}/send", do="next_day")
        assert any("regions" in json.loads(live.recv(PATIENCE)) for _ in range(30))
    script = ROOT / "src/metanow/screens/static/main.js"
    assert browser.get("static/main.js").content == script.read_bytes()

    second, again = app.double_click()
    assert second.wait(PATIENCE) == 0
    assert browser_at(again).base_url == browser.base_url

    post(browser, "stop")
    assert first.wait(PATIENCE) == 0
    assert {path.suffix for path in (app.data / "campaigns").iterdir()} == {".metanow"}
    assert list((app.data / "backups").iterdir())
    assert json.loads(app.says("show", slug, "--json"))["timescape"]["meta_day"] == 1


def test_given_arguments_it_is_the_command_line(app):
    assert __version__ in app.says("--version")
    assert "forecast" in app.says("--help")  # It imports every command.
    app.says("new", "chase", "--example", "chase")
    assert json.loads(app.says("forecast", "chase", "--days", "5", "--json"))["ok"]  # NumPy
    book = openpyxl.Workbook()
    for row in (("date", "title"), ("3 février 1931", "Crue"), ("4 Jänner 1932", "Frost")):
        book.active.append(row)
    book.save(app.home / "events.xlsx")
    app.says("import", "chase", "events.xlsx")  # Calamine and Babel
    (app.home / "Thaw.md").write_text("---\ndate: 1933-03-05\n---\n", encoding="utf-8")
    app.says("import", "chase", "Thaw.md")  # PyYAML
    exported = app.says("export", "chase", "csv")
    assert "5 Mar 1933" in exported
    assert "3 Feb 1931" in exported
    assert "4 Jan 1932" in exported
    app.says("check", "chase")  # It finds every kind of record by walking the package.


def test_a_failure_to_start_is_shown_in_words(app):
    app.data.write_text("A file is in the data folder's place.")
    process, page = app.double_click()
    assert process.wait(PATIENCE) == 1
    words = Path(unquote(app.local_path(page))).read_text(encoding="utf-8")
    assert "Metanow could not start" in words
    assert "data" in words
    assert "Traceback" not in words


def test_it_holds_no_test_tools_and_few_locales(app):
    inside = app.built / "_internal"
    assert not {"mypy", "playwright", "PIL", "psutil", "pytest"} & {
        it.name for it in inside.iterdir()
    }
    assert len(list((inside / "babel/locale-data").iterdir())) < 20


def test_its_launcher_starts_the_app_and_has_our_icon(tmp_path):
    app = LinuxApp(tmp_path)
    app.says("launcher", "--in", ".")
    entry = (tmp_path / "Metanow.desktop").read_text()
    assert f'Exec="{app.program[0].resolve()}" "--data"' in entry
    assert Path(re.search("Icon=(.*)", entry)[1]).is_file()
