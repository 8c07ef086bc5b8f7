"""The card of a wave that breaks, at the command line."""

from tests.terminal import run


def test_it_is_printed_as_the_wave_breaks_and_again_with_the_answers_in(new_table):
    table = new_table(
        travellers=[{"name": "Ada", "at": "1930-01-20"}],
        waves=[{"date": "1930-01-10", "strength": 5}],
        entities=[{"name": "Rosa"}],
        events=[
            {"id": "birth", "date": "1925", "title": "A birth", "begins": ["Rosa"]},
            {"id": "song", "date": "1930-01-15", "title": "A song", "features": ["Rosa"]},
        ],
    )
    table.do("rewrite", wave="1930-01-10", event="birth", text=None, notice="The cot is empty.")
    assert "Read aloud" not in run(["show", table.path]).output
    told = run(["day", table.path]).output
    assert "The cot is empty." in told
    assert "Rosa: never born (before: alive, 5)" in told
    assert "1 event is still in question here." in told
    run(["question", "breaks", table.path, "song", "--did-not-happen", "--notice", "Nobody sings."])
    again = run(["show", table.path]).output
    assert "Nobody sings." in again
    assert "still in question" not in again
    table.do("next_day")
    assert "Read aloud" not in run(["show", table.path]).output
