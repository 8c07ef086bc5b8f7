"""What only a real process shows: how its arguments are read and its output is written."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import ON_WINDOWS


def printed(*words):
    environment = {name: it for name, it in os.environ.items() if name != "PYTHONIOENCODING"}
    line = [sys.executable, "-m", "metanow", *words]
    return subprocess.run(line, capture_output=True, check=True, env=environment).stdout


@pytest.mark.parametrize("title", ["%PATH% and $$ and $PATH", "*", "~"])
def test_a_title_is_taken_as_typed(terminal, title):
    printed("about", "port", "--title", title)
    assert terminal.json("show port")["title"] == title


def test_redirected_output_is_utf8(terminal):
    terminal.says("about port --title 'Łódź 時の旅'")
    assert "Łódź 時の旅" in printed("show", "port").decode("utf-8")


@pytest.mark.skipif(not ON_WINDOWS, reason="elsewhere the shell expands it")
def test_a_path_may_begin_at_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    made = json.loads(printed("new", "~\\port.metanow", "--json"))
    assert Path(made["path"]) == tmp_path / "home/port.metanow"
