"""Dreams and answers that begin or end people."""

from tests.rules.joined.support import sheet


def statuses(table, date="present"):
    return {it["name"]: it["status"] for it in table.ask("entities", date=date)["entities"]}


def test_a_dream_changes_nobody_until_it_comes_true(table):
    table.do("add_entity", name="Kord")
    line = {"text": "@Ivo kills Kord.", "mentions": True, "ends": ["Kord"]}
    table.do("dream", who="Ana", attribute="empathy", **line)
    table.do("withdraw", who="Ana")
    table.roll(2, text="It rains.")
    assert statuses(table) == {"Kord": "exists"}
    table.roll(2, **line)
    assert statuses(table) == {"Kord": "ended", "Ivo": "exists"}
    assert table.world("present")[-1] == "Ivo kills Kord."
    table.refuses("unknown_entity", "dream", who="Bo", attribute="empathy", text="x", ends=["Krod"])


def test_with_a_gm_a_hidden_name_and_an_unknown_one_are_answered_alike(new_joined):
    replies = []
    for entities in ([], [{"name": "Kord"}]):
        table = new_joined(gm=True, entities=entities)
        line = {"who": "Ana", "attribute": "empathy", "text": "@Kord falls.", "mentions": True}
        replies.append([table.send_as("Ana", "dream", **line, ends=["kord"], features=["Ivo"])])
        table.do("table_agrees")
        replies[-1].append(table.send_as("Ana", "roll", who="Ana", dice=[2]))
        assert statuses(table)["Kord"] == "ended"
    assert replies[0] == replies[1]


def test_an_answer_that_the_table_backs_has_its_changes(table):
    table.do("add_entity", name="Kord")
    table.raise_a_question()
    table.do("buy_divergence", who="Bo", event="fire", text="Kord burns.", ends=["Kord"])
    assert statuses(table, "1950-06-04") == {"Kord": "exists"}
    table.do("table_backs_answer")
    assert statuses(table, "1950-06-04") == {"Kord": "ended"}


def test_dream_alone_has_no_people(new_table):
    table = new_table(game="dream", dreamers=[sheet("Ana")])
    table.refuses("wrong_game", "dream", who="Ana", attribute="empathy", text="x", ends=["Kord"])
