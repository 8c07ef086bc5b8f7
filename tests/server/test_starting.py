"""How the short form cuts time into cells."""

import pytest


@pytest.mark.parametrize(
    ("form", "cells"),
    [
        ({"past": "100,000 BCE"}, 10),
        ({"past": "3000 BCE"}, 251),
        ({"past": "1600", "cell_years": 1, "inertia": "4" * 421}, 421),
    ],
)
def test_the_far_past_gets_long_cells_unless_each_even_one_is_given(web, form, cells):
    slug = web.host.post("/new", json=form).json()["go"].split("/")[1]
    assert len(web.state(slug)["timescape"]["cells"]) == cells
