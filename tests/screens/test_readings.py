"""What a form says of its fields while they are typed."""

from tests.support import CENTURY


def test_edit_wave_reads_a_distance_from_the_wave(web):
    slug = web.create(timescape=CENTURY, waves=[{"date": "1950-03-01"}])
    assert (
        'data-reader="read-place?wave=w1"' in web.host.get(f"/table/{slug}/edit-wave?wave=w1").text
    )
    read = web.host.get(f"/table/{slug}/read-place", params={"wave": "w1", "text": "+2 years"})
    assert read.text.strip() == "Read as 1 Mar 1952"


def test_the_threshold_is_worked_with_the_house_rule(web):
    slug = web.create(timescape=CENTURY, rules={"diverge_bonus": 3})
    assert "1 + strength" not in web.host.get(f"/table/{slug}/diverge").text
    said = web.host.get(f"/table/{slug}/diverge-odds?strength=5&inertia=4").text
    assert said.startswith("The threshold is 3 + strength 5 − inertia 4 = 4, so")
