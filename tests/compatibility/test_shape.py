"""What is stored changes only with a new format, and never so that an older one stops loading."""

from dataclasses import field, make_dataclass
from typing import Annotated, Literal

import pytest
from pydantic import Field

import metanow
from metanow.store.schema import FORMAT, UPGRADES, current_layout
from scripts.freeze_campaigns import FROZEN, held_by, missing_from, released
from scripts.stored_shape import differences, losses, shape_of, stored_shapes

RELEASED = released()


@pytest.mark.parametrize("format", RELEASED)
def test_what_a_released_format_stored_still_loads(format):
    assert list(losses(RELEASED[format]["shapes"], stored_shapes())) == []


def test_nothing_stored_differs_from_the_last_release_without_a_raise():
    last = RELEASED[max(RELEASED)]
    if FORMAT in RELEASED:
        changed = [
            *differences(last["shapes"], stored_shapes()),
            *current_layout() ^ {*last["layout"]},
        ]
        assert changed == [], "The last release would lose or refuse these. Raise FORMAT."
    else:
        unreleased = metanow.__version__ == last["release"] or "dev" in metanow.__version__
        assert unreleased, "A release freezes its format: python -m scripts.freeze_campaigns"


def test_every_earlier_format_is_frozen_and_has_its_upgrade():
    assert set(RELEASED) - {FORMAT} == set(UPGRADES) == set(range(1, FORMAT))


def test_the_campaigns_of_format_1_hold_every_happening_and_every_kind_of_record():
    held = held_by(FROZEN.glob("format-1/*.metanow"))
    assert held == set(RELEASED[1]["shapes"])
    sorts = [name.split()[0] for name in held]
    assert (sorts.count("happening"), sorts.count("record")) == (65, 43)


def test_a_freeze_names_the_shapes_and_the_fields_that_its_campaigns_do_not_use():
    shapes = RELEASED[1]["shapes"]
    missing = missing_from([FROZEN / "format-1" / "dream.metanow"], shapes)
    assert {"record wave", "happening jumped", "record dream.superseded"} <= set(missing)
    assert {"record dream", "record dream.text"}.isdisjoint(missing)


def nested(name="Vote", **changes):
    """Return the shapes of a record whose fields lie three levels down."""
    fields = {"voter": (str,), "side": (Literal["for", "against"] | None,), "weight": (int, 1)}
    listed = [(key, *it) for key, it in (fields | changes).items() if it]
    inner = make_dataclass(name, listed, kw_only=True)
    return {"poll": shape_of(make_dataclass("Poll", [("votes", dict[str, tuple[inner, ...]])]))}


def test_renaming_a_class_changes_nothing_stored():
    assert list(differences(nested(), nested("Ballot"))) == []


@pytest.mark.parametrize(
    "change",
    [
        {"note": (str, "")},
        {"notes": (list[str], field(default_factory=list))},
        {"side": (Literal["for", "against", "neither"] | None,)},
        {"side": (str | None,)},
        {"voter": (str | None,)},
        {"weight": (int, 2)},
    ],
)
def test_a_nested_addition_needs_a_raise_and_loses_nothing(change):
    assert list(differences(nested(), nested(**change)))
    assert list(losses(nested(), nested(**change))) == []


@pytest.mark.parametrize(
    ("change", "loss"),
    [
        ({"note": (str,)}, "note is new, and has no default"),
        ({"weight": None}, "weight has gone"),
        ({"voter": (int,)}, "voter no longer takes string"),
        ({"voter": (Literal["Ana"],)}, "voter no longer takes string"),
        ({"side": (Literal["for"] | None,)}, 'side no longer takes "against"'),
        ({"side": (Literal["for", "against"],)}, "side no longer takes null"),
        ({"weight": (Annotated[int, Field(ge=0)], 1)}, "weight has another minimum"),
    ],
)
def test_a_nested_change_that_would_stop_old_data_loading_is_seen(change, loss):
    assert list(losses(nested(), nested(**change))) == [f"poll.votes[][].{loss}"]
