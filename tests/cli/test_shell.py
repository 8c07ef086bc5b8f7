import json
import subprocess
import sys

import click
import pytest

import metanow
from metanow.cli.main import commands_by_topic
from metanow.cli.output import say, table


def test_no_two_commands_share_a_name():
    names = [command.name for _, command in commands_by_topic()]
    assert len(names) == len(set(names))


def test_help_is_grouped_by_topic(terminal):
    assert "Waves:\n  jump " in terminal.says("--help")
    assert "Examples:\n  metanow day chase\n" in terminal.says("day -h")
    assert terminal.says("--version") == f"Metanow {metanow.__version__}\n"


def test_show_as_json_is_the_state_reply(terminal, tmp_path):
    with metanow.open(tmp_path / "data/campaigns/port.metanow") as campaign:
        assert terminal.json("show port") == campaign.ask("state")


@pytest.mark.parametrize(
    "named", ["PORT", "port.metanow", "'the  harbour'", "data/campaigns/port.metanow"]
)
def test_a_campaign_is_a_path_a_name_or_a_title(terminal, named):
    terminal.says("about port --title 'The Harbour'")
    assert terminal.json(f"show {named}")["title"] == "The Harbour"


def test_a_title_that_two_campaigns_share_is_refused(terminal):
    for _ in range(2):
        terminal.says("new 'Twins!' --game dream")
    assert "Say twins-2 or twins." in terminal.run("show Twins!").stderr


def test_data_comes_before_or_after_the_command(terminal):
    terminal.says("--data club new Annex")
    assert [row["name"] for row in terminal.json("list --data club")["campaigns"]] == ["annex"]
    terminal.says("traveller --data club add annex Bo")
    assert "Bo" in terminal.says("show annex --data club")


def test_one_damaged_campaign_does_not_hide_the_others(terminal, tmp_path):
    (tmp_path / "data/campaigns/broken.metanow").write_text("no database")
    broken, port = terminal.says("list").splitlines()[2:]
    assert "is not a Metanow campaign" in broken
    assert port.split() == ["port", "Port", "waves", "0"]


def test_new_has_a_default_for_everything(terminal):
    terminal.says("new plain.metanow --present 1999-12-31")
    state = terminal.json("show plain.metanow")
    assert (state["title"], state["timescape"]["past"]) == ("plain", "1890-01-01")
    assert terminal.json("new")["path"].endswith("untitled.metanow")


def test_options_override_a_scenario(terminal, tmp_path):
    (tmp_path / "port.toml").write_text('title = "Old"\n[timescape]\npast = 1900\npresent = 1950')
    terminal.says("new 'AC/DC' --from port.toml --present 1960")
    state = terminal.json("show ac-dc")
    assert (state["title"], state["timescape"]["present"]) == ("AC/DC", "1960-01-01")


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("show prot", 1, "Did you mean “port”?"),
        ("jump port Ad 1950", 1, "Did you mean “Ada”?"),
        ("new data/campaigns/port.metanow", 1, "never overwrites"),
        ("new ./port.db", 1, "ends in .metanow"),
        ("new x.metanow --from missing.toml", 1, "missing.toml cannot be read"),
        ("new --inertia 4,x", 1, "timescape.inertia[2]"),
        ("new --game dream --past 1900", 1, "timescape"),
        ("show port --day 3", 1, "Meta day 3 has not been played"),
        (f"show {'x' * 300}", 1, "There is no campaign"),
        ("next-day", 2, "Did you mean “day”?"),
        ("wext", 2, "Choose from: show"),
        ("jmup", 2, "Did you mean “jump”?"),
        ("jump port Ada", 2, "Missing argument"),
        ("jump port Ada 1950 --froce", 2, "--force"),
        ("day port --dice 1,x", 2, "not a list of faces"),
        ("do port jump Ada", 2, "not a field"),
        ("remind port Soon", 2, "--in DAYS or --on DATE"),
        ("wave", 2, "Commands:"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_go_to_stderr_with_an_exit_code(terminal, line, code, message):
    result = terminal.run(line)
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_with_json_a_refusal_is_the_protocols_reply(terminal):
    result = terminal.run("undo port --json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["code"]) == (1, "nothing_to_undo")


def test_markup_in_a_name_stays_text(terminal):
    name = "[bold]:smile:[/red] \\[x]"
    terminal.says(f"traveller add port '{name}'")
    assert name in terminal.says("show port")


def test_a_table_wraps_to_fit_the_terminal(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    table(
        ["Id", "Unused", "Text"], [[1, None, "the spare machine\nis ready"], ["時", "", "間" * 9]]
    )
    assert click.unstyle(capsys.readouterr().out).splitlines() == [
        "  Id  Text",
        "  1   the spare",
        "      machine",
        "      is ready",
        "  時  " + "間" * 7,
        "      " + "間" * 2,
    ]


def test_terminal_escapes_are_never_printed(terminal, capsys):
    hostile = "a\x1b]0;title\x07\x9b2J\u202eb"
    say(hostile)
    table([hostile], [[hostile]])
    printed = capsys.readouterr().out
    for line in (f"show './{hostile}'", f"show port '{hostile}'", f"day port '--{hostile}'"):
        printed += terminal.run(line).stderr
    assert printed.count("title") == 6
    assert not set(printed) & set("\x1b\x07\x9b\u202e")


def test_show_imports_nothing_heavy_and_survives_a_plain_terminal(terminal, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    line = [sys.executable, "-X", "importtime", "-m", "metanow", "show", "port"]
    result = subprocess.run(line, capture_output=True, text=True, check=True)
    imported = {row.split("|")[-1].strip() for row in result.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"fastapi", "numpy", "jinja2", "uvicorn"}
    assert "1920?1939" in result.stdout


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", (None, 8642, False, True)),
        ("--port 0 --no-browser", (None, 0, False, False)),
        ("--lan port.metanow --port 9000", ("port", 9000, True, True)),
        ("serve port --no-browser", ("port", 8642, False, False)),
    ],
)
def test_metanow_alone_serves(terminal, monkeypatch, line, expected):
    launched = []

    def launch(folder, *, campaign, port, lan, browser, say, internet):
        assert not internet
        launched.append((campaign and campaign.stem, port, lan, browser))

    monkeypatch.setattr("metanow.server.launch.launch", launch)
    terminal.says(line)
    assert launched == [expected]
