import pytest

from metanow.rules.history.entities.mentions import mentions_in, read_marks
from tests.rules.history.support import world


@pytest.mark.parametrize(
    ("typed", "plain", "found"),
    [
        ("@Ivo meets rosa's aunt.", "Ivo meets rosa's aunt.", "@Ivo Rosa"),
        ("@O’Neil’s van kills Rosa", "O’Neil’s van kills Rosa", "@O’Neil Rosa:ends"),
        ('@"Mira Vane" is born', "Mira Vane is born", "@Mira Vane:begins"),
        ("@Duke Orlo is born", "Duke Orlo is born", "@Duke Orlo:begins"),
        ("They give @Ivo Rosa’s key", "They give Ivo Rosa’s key", "@Ivo Rosa"),
        ("Of @Ivo I know little", "Of Ivo I know little", "@Ivo"),
        ("@Ivo Takes Ship", "Ivo Takes Ship", "@Ivo"),
        ("@the old guild meets", "the old guild meets", "@The Old Guild"),
        ("Tomas Reyl is born in Carrow.", None, "Tomas Reyl:begins Carrow"),
        ("The death of Kord", None, "Kord:ends"),
        ("He nearly kills Rosa. She dies.", None, "Rosa"),
        ("The van kills Rosa’s dog", None, "Rosa"),
        ("Rosa is never born; Rosalind is", None, "Rosa"),
        ("Mail ivo@example.org @ noon, @@Ivo", "Mail ivo@example.org @ noon, @Ivo", ""),
    ],
)
def test_a_text_is_read_for_names(carrow, typed, plain, found):
    carrow.do("add_entity", name="The Old Guild")
    with carrow.campaign.snapshot() as snapshot:
        (text, _), mentions = read_marks(snapshot.view, typed), mentions_in(snapshot.view, typed)
    told = (
        "@" * it.marked + it.name + (f":{it.suggests}" if it.suggests else "") for it in mentions
    )
    assert (text, " ".join(told)) == (plain or typed, found)


def test_an_at_sign_means_nothing_unless_the_line_asks(carrow):
    carrow.do("add_event", id="note", date="1950", title="@Ivo is born")
    assert world(carrow, "1950")["note"] == "@Ivo is born"
    assert carrow.ask("entities", search="Ivo")["entities"] == []


def test_a_marked_name_is_featured_and_made_in_the_same_step(carrow):
    carrow.do("edit_event", event="rising", text="@Ivo joins her", mentions=True)
    assert carrow.ask("event", event="rising")["features"] == ["Rosa", "Ivo"]
    assert world(carrow, "1950")["rising"] == "Ivo joins her"
    carrow.do("undo")
    assert carrow.ask("entities", search="Ivo")["entities"] == []


def test_an_answer_that_bends_may_bring_somebody_in(carrow):
    carrow.do("rewrite", wave="present", event="birth", text=None)
    made = [{"name": "Mill", "kind": "place"}]
    line = {"event": "rising", "answer": "bends", "text": "@Kord leads it at the @Mill"}
    carrow.refuses("bad_field", "answer", **line, ends=["Kord"])
    carrow.do("answer", **line, mentions=True, new_entities=made)
    assert carrow.ask("event", event="rising")["cast"] == ["Rosa", "Kord", "Mill"]
    assert carrow.ask("entity", entity="Mill")["kind"] == "place"
