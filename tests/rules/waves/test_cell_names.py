"""A cell may be named for its age."""

from xml.etree.ElementTree import fromstring

import metanow

CELLS = [
    {"start": "1920", "inertia": 4, "name": "The Age of Salt"},
    {"start": "1970", "inertia": 2},
]


def test_a_name_is_shown_in_the_picture_and_in_briefings(tmp_path):
    scenario = {"timescape": {"present": "1980", "cells": CELLS}}
    with metanow.create(tmp_path / "port.metanow", scenario) as campaign:

        def written():
            return {it.text for it in fromstring(campaign.draw()).iter() if it.tag.endswith("text")}

        def ages():
            return [campaign.ask("briefing", date=it).get("cell_name") for it in ("1931", "1975")]

        assert "The Age of Salt" in written()
        assert ages() == ["The Age of Salt", None]
        campaign.do("edit_cell", cell="1975", name="Tar & <b>")
        campaign.do("edit_cell", cell="1931", name="")
        campaign.do("set_inertia", cell="1975", inertia=5)
        assert ages() == [None, "Tar & <b>"]
        assert "Tar & <b>" in written()
