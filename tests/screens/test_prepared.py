"""The screens for drafts, handouts, prompts and key events."""

from metanow.campaign.scenario_file import read_scenario
from tests.crawling import crawl
from tests.exchange.test_scenario_in_flight import OPENING

NASTY = "\"'></textarea><xss>"


def page(web, slug, address=""):
    response = web.host.get(f"/table/{slug}/{address}")
    assert response.status_code == 200, response.text
    return response.text


def test_what_is_prepared_is_offered_and_stays_text(web):
    slug = web.create(**read_scenario(OPENING) | {"plans": []})
    for event in ("rising", "escape"):
        assert web.do(slug, "add_draft", event=event, name=NASTY, text=NASTY, notice=NASTY)["ok"]
    web.do(slug, "add_handout", name=NASTY, text=NASTY, notes=NASTY)
    web.do(slug, "set_prompts", table="waves", prompts=[NASTY])
    web.do(slug, "edit_event", event="leaflets", version="v1", notice=NASTY)
    assert "use_draft" in page(web, slug, "deed?who=Ada")
    assert "use_draft" in page(web, slug, "rewrite?id=rising")
    web.do(slug, "skip", days=2)
    web.do(slug, "next_day")
    pages = crawl(web.host, f"/table/{slug}/", each=3)
    opened = {address.partition("?")[0].rpartition("/")[2] for address in pages}
    assert opened >= {"draft", "notice", "prepared", "handout", "prompts", "prompt-table"}
    for address, response in pages.items():
        assert response.status_code == 200, address
        assert "<xss" not in response.text, address


def test_an_accident_offers_a_prompt(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1930"}])
    web.do(slug, "next_day", dice=[1], roll_rest=True)
    assert "Give me a prompt" not in page(web, slug)
    web.do(slug, "next_day", dice=[6, 10], roll_rest=True)
    assert "What did Ada change by accident?" in page(web, slug)
    assert "Write the accident" in page(web, slug, "prompts?table=accidents&who=Ada")


def test_a_long_sweep_over_no_events_invites_key_events(web):
    slug = web.create(waves=[{"date": "1930", "strength": 9}])
    web.do(slug, "hurry", wave="w1", days=5)
    web.do(slug, "next_day")
    assert "Name a few key events" in page(web, slug)
    web.do(slug, "jot", line="1946, The vote")
    web.do(slug, "roll_divergence", strength=9, inertia=4, dice=[1])
    dialog = page(web, slug, "key-events?wave=w1&first=1930")
    assert "The vote" in dialog
    assert "History diverges" in dialog
    assert "Name a few key events" not in page(web, slug)
