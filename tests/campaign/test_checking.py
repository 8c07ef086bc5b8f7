"""Faulty input is refused in plain words, whatever the validator calls the fault."""

from typing import Annotated

import pytest
from pydantic import Field

from metanow.base.errors import MetanowError
from metanow.campaign.checking import checked
from metanow.campaign.command import Fields


class Bounded(Fields):
    few: list[int] = Field(default=[1], min_length=1, max_length=2)
    word: str = Field("ab", min_length=2, pattern="^a")
    share: Annotated[float, Field(gt=0, lt=1)] = 0.5


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"few": [1, 2, 3]}, "few: There are too many. Keep it to 2."),
        ({"few": []}, "few: There are too few. Give at least 1."),
        ({"word": "a"}, "word: It is too short. Type at least 2 characters."),
        ({"word": "bb"}, "word: “bb” cannot be used here. Check it against the manual."),
        ({"share": 0}, "share: “0” is too low. It must be over 0."),
        ({"share": "half"}, "share: It must be a number, and “half” is not."),
    ],
)
def test_a_refusal_is_in_plain_words(given, said):
    with pytest.raises(MetanowError) as refusal:
        checked(Bounded, given)
    assert refusal.value.message == said
