"""History follows the list of dreams, and a break's card follows history and its reader."""

from tests.rules.joined.support import EVENTS, JoinedTable, sheet


def test_a_corrected_dream_is_corrected_in_history(table):
    table.travel("1950-06-02")
    table.roll(2, text="I have teh key.")
    table.do("edit_dream", dream="p2", text="I have the key.")
    assert table.world("1950-06-02") == ["The spark", "I have the key."]
    assert [it["title"] for it in table.ask("here", who="Ana")["today"]] == ["I have the key."]


def test_correcting_a_dream_leaves_the_title_of_the_event_that_it_rewrote(gm_table):
    gm_table.travel("1950-06-01")
    gm_table.roll(2, text="It rians.", rewrites="spark")
    gm_table.do("edit_dream", dream="p2", text="It rains.")
    (known,) = gm_table.ask("here", who="Ana")["today"]
    assert (known["title"], known["text"]) == ("The spark", "It rains.")


def test_a_replaced_dream_leaves_history_and_a_correction_brings_it_back(table):
    table.travel("1950-06-01")
    table.roll(2, text="It rains.", rewrites="spark")
    table.roll(2, text="I have a coat.", supersedes="It rains.")
    assert table.world("1950-06-01") == ["The spark", "I have a coat."]
    table.do("edit_dream", dream="It rains.", superseded=False)
    assert table.world("1950-06-01") == ["It rains.", "I have a coat."]
    table.do("edit_dream", dream="It rains.", superseded=True)
    assert table.world("1950-06-01") == ["The spark", "I have a coat."]


def test_a_dream_is_replaced_wherever_its_wave_has_taken_it(table):
    table.raise_a_question()
    assert table.questions
    table.roll(2, text="It was dry.", supersedes="It rains.")
    assert (table.world("1950-06-03"), table.questions) == (["The spark", "The fire"], [])


def test_a_replaced_dream_does_not_return_when_the_one_over_it_goes(table):
    table.travel("1950-06-01")
    table.roll(2, text="It rains.", rewrites="spark")
    table.roll(2, text="It snows.", rewrites="spark")
    for text in ("It rains.", "It snows."):
        table.do("edit_dream", dream=text, superseded=True)
    assert table.world("1950-06-01") == ["The spark"]


def test_a_dream_replaced_before_the_wave_is_not_lost_to_it(table):
    table.travel("1950-06-02", "Bo")
    table.roll(2, who="Bo", text="A cat.")
    table.roll(2, who="Bo", text="A dog.", supersedes="A cat.")
    table.send_a_change()
    table.do("next_day")
    assert [it["text"] for it in table.ask("here", who="Bo")["loss"]["dreams"]] == ["A dog."]
    assert [it["text"] for it in table.dream["dreams"] if it["wiped"]] == ["A dog."]


def test_nobody_pays_to_keep_a_dream_that_was_replaced_after_the_wave(table):
    table.lose_dreams("A cat.")
    table.do("roll_to_keep", who="Bo", dice=[6])
    table.roll(2, who="Bo", text="A dog.", supersedes="A cat.")
    table.refuses("nothing_lost", "pay_to_keep", who="Bo")


def served(web):
    dreamers = [sheet(name) for name in ("Ana", "Bo", "Cy")]
    slug = web.create(game="joined", dreamers=dreamers, events=EVENTS)
    return slug, JoinedTable(web.site.registry.hosted(slug).campaign)


def test_the_break_card_has_the_question_on_a_rewritten_event_until_its_reader_leaves(web):
    slug, table = served(web)
    table.travel("1950-06-03", "Bo")
    table.roll(2, who="Bo", text="It smoulders.", rewrites="fire")
    table.send_a_change()
    table.do("next_day")
    pages = (f"/as-d2/{slug}/now", f"/table/{slug}/play")
    for page in pages:
        assert "Nobody knows yet how “The fire” goes now" in web.host.get(page).text
    table.travel("1980", "Bo")
    for page in pages:
        assert "The past is not what it was" not in web.host.get(page).text


def test_an_answer_that_the_table_refused_is_there_to_reword(web):
    slug, table = served(web)
    table.raise_a_question()
    (asked,) = [it for it in table.ask("state")["questions"] if it["event"] == "fire"]
    table.do("propose_answer", who="Ana", event="fire", answer="bends", text="Lightning.")
    table.do("back_answer", who="Bo", agree=False)
    assert table.round["answers"] == []
    for dialog in ("propose-answer", "buy"):
        query = {"id": asked["id"], "answer": "bends"}
        pages = [web.host.get(f"/as-{it}/{slug}/{dialog}", params=query) for it in ("d1", "d2")]
        assert ["Lightning." in page.text for page in pages] == [True, False]
