"""Whom a table with no GM is waiting for, when history asks it something."""

from metanow.views.joined.choices import awaited_on_questions, ballots


def awaited(table):
    with table.campaign.snapshot() as snapshot:
        return [it.name for it in awaited_on_questions(snapshot.view)]


def test_it_waits_for_an_answer_and_then_for_those_who_have_not_voted(table):
    assert awaited(table) == []
    table.raise_a_question()
    names = [it["name"] for it in table.ask("dream")["dream"]["dreamers"]]
    assert awaited(table) == names[:1]
    table.do(
        "propose_answer",
        who=names[0],
        id=table.ask("questions")["questions"][0]["id"],
        answer="holds",
    )
    assert awaited(table) == names[1:]
    table.do("back_answer", who=names[1], agree=True)
    assert awaited(table) == names[2:]
    with table.campaign.snapshot() as snapshot:
        assert ballots(snapshot.view, None)[0].standing == f"{names[1]} agrees. One more is needed."
