"""How the app starts. tests/app tries the real thing, which is too slow to build here."""

import sys
import webbrowser

import pytest

from metanow.cli import desktop


@pytest.fixture
def shown(monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "alert", shown.append)
    monkeypatch.setattr(desktop, "_keep_a_log", lambda: "the.log")
    monkeypatch.setattr(desktop, "_restore_library_path", lambda: None)
    monkeypatch.setattr(webbrowser, "register", lambda *_: None)
    monkeypatch.setenv("METANOW_HANDED_ON", "1")
    return shown


def exit_status(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["Metanow", *words])
    with pytest.raises(SystemExit) as ended:
        desktop.start()
    return ended.value.code


def test_arguments_make_it_the_command_line(shown, monkeypatch, capsys):
    assert exit_status(monkeypatch, "--version") == 0
    assert capsys.readouterr().out.startswith("Metanow ")
    assert shown == []


def test_a_dropped_file_that_is_no_campaign_is_refused_in_words(shown, monkeypatch, tmp_path):
    (tmp_path / "notes.metanow").write_text("Not a campaign at all.")
    assert exit_status(monkeypatch, "notes.metanow") == 1
    assert shown[0].startswith("Metanow could not start.")
    assert "notes.metanow" in shown[0]


def test_an_unforeseen_failure_names_itself_and_the_log(shown, monkeypatch):
    monkeypatch.setitem(sys.modules, "metanow.server.launch", None)
    assert exit_status(monkeypatch) == 1
    assert "metanow.server.launch" in shown[0]
    assert "the.log" in shown[0]
