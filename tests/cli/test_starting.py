"""`metanow show` loads only what it shows, so that it starts quickly."""

import subprocess
import sys

import metanow

CODE = """
import runpy, sys
sys.argv = ["metanow", "show", "chase.metanow"]
try:
    runpy.run_module("metanow", run_name="__main__")
finally:
    print(*sys.modules, file=sys.stderr)
"""


def test_show_loads_no_rule_that_it_does_not_show():
    metanow.create("chase.metanow", example="chase").close()
    shown = subprocess.run([sys.executable, "-c", CODE], capture_output=True, check=True)
    loaded = set(shown.stderr.decode().split())
    assert b"Wardens" in shown.stdout
    assert "metanow.campaign.waves.state" in loaded
    unused = {"metanow.rules.history.deeds", "metanow.rules.dream.records", "jinja2", "numpy"}
    assert not unused & loaded
