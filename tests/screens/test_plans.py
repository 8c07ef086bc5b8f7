"""Plans and pace on the pages."""

import json

import pytest

FAR = {"waves": [{"date": "1925", "strength": 5}], "travellers": [{"name": "Ada", "at": "1990"}]}


def test_a_far_wave_is_offered_with_whom_it_would_reach(web):
    slug = web.create(**FAR)
    assert "Make it arrive…" in web.host.get(f"/table/{slug}/timescape").text
    told = web.host.get(f"/table/{slug}/hurry-preview?wave=w1&days=4").text
    assert "In 4 meta days the wave of 1925 reaches Ada on 5 Jan 1990. Its strength" in told
    web.do(slug, "hurry", wave="w1", days=4)
    assert "Make it arrive…" not in web.host.get(f"/table/{slug}/timescape").text


def test_one_who_idles_on_a_strong_wave_is_pointed_out_until_they_have_a_plan(web):
    slug = web.create(travellers=[{"name": "Heirs", "at": "1925"}])
    web.do(slug, "skip", days=3, stop=False)
    web.do(slug, "set_strength", wave="w1", strength=0)
    assert "card-plan" not in web.host.get(f"/table/{slug}/timescape").text
    web.do(slug, "set_strength", wave="w1", strength=4)
    assert "This wave has stood 3 days." in web.host.get(f"/table/{slug}/timescape").text
    web.do(slug, "set_plan", who="Heirs", steps=[{"wait": 2}, {"do": "jump", "to": "1950"}])
    page = web.host.get(f"/table/{slug}/timescape").text
    assert "has stood" not in page
    assert "In 2 days: jump to 1 Jan 1950." in page


def test_the_morning_says_who_will_flee_today(web):
    plan = {"who": "Heirs", "flees": True, "steps": [{"wait": 9}, {"do": "jump", "to": "1950"}]}
    travellers = [{"name": "Heirs", "at": "1925"}]
    slug = web.create(travellers=travellers, waves=[{"date": "1924-12-30"}], plans=[plan])
    page = web.host.get(f"/table/{slug}/timescape").text
    assert "<b>Heirs.</b> Today, fleeing a wave: jump to 1 Jan 1950." in page
    assert "Do it now" not in page


@pytest.mark.parametrize("gm", [False, True])
def test_only_with_no_gm_may_a_player_hurry_a_wave(web, gm):
    slug = web.create(game="joined", gm=gm, waves=FAR["waves"])
    phone = web.join(slug, "Ana")
    scores = {"foresight": 4, "selfhood": 3, "empathy": 3}
    phone.post(f"/play/{slug}/send", json={"do": "add_dreamer", "name": "Ana", **scores})
    offered = "Make it arrive…" in phone.get(f"/play/{slug}/").text
    told = "reaches Ana" in phone.get(f"/play/{slug}/hurry-preview?wave=w1&days=2").text
    reply = phone.post(f"/play/{slug}/send", json={"do": "hurry", "wave": "w1", "days": 2})
    assert [offered, told, reply.json()["ok"]] == [not gm] * 3


@pytest.mark.parametrize(("length", "crossing"), [("evening", 1), ("few", 2), ("long", 6)])
def test_the_form_sets_a_pace_and_says_truly_what_it_means(web, length, crossing):
    form = {"past": "1900", "present": "1 Aug 2020", "length": length}
    said = web.host.get("/pace-reading", params=form).text
    slug = web.host.post("/new", json=form).json()["go"].strip("/").rpartition("/")[2]
    assert web.state(slug)["rules"]["crossing_days"] == crossing
    web.do(slug, "add_wave", date="1930")
    days = web.do(slug, "skip")["days"]
    assert f"A change made in 1930 reaches the present in about {days} meta days." == said


BIRTH = {
    "travellers": [{"name": "Heirs"}, {"name": "Ada", "at": "1927"}],
    "entities": [{"name": "Bram"}],
    "events": [{"id": "birth", "date": "1926-05-03", "title": "A son", "begins": ["Bram"]}],
}


@pytest.mark.parametrize(
    ("to", "deed", "told"),
    [
        ("1926-05-03", {"rewrites": "A son"}, "(3 May 1926). Still: Bram is born.</p>"),
        ("1926-05-03", {"rewrites": "A son", "begins": []}, "(3 May 1926).</p>"),
        ("1925", {"rewrites": "A son"}, "for Heirs it is 1 Jan 1925."),
        ("1925", {"affects": ["brith"]}, "Did you mean “A son”?"),
        ("1925", {"text": None}, "Step 2: name the event that does not happen."),
        ("1925", {"rewrites": "A son", "affects": ["A son"]}, "or later ones, but not both."),
        ("1925", {"ends": ["Brem"]}, "Did you mean “Bram”?"),
    ],
)
def test_the_preview_of_a_deed_speaks_truly_of_the_campaign(web, to, deed, told):
    steps = [{"do": "jump", "to": to}, {"do": "deed", "text": "They meddle", **deed}]
    query = {"who": "Heirs", "steps": json.dumps(steps)}
    assert told in web.host.get(f"/table/{web.create(**BIRTH)}/plan-preview", params=query).text


def test_a_wave_that_is_only_planned_is_given_no_strength(web):
    steps = [{"do": "jump", "to": "1926-12-01"}, {"do": "jump", "to": "present"}]
    slug = web.create(**BIRTH, plans=[{"who": "Heirs", "steps": steps}])
    assert "A planned wave arrives in" in web.host.get(f"/table/{slug}/timescape").text


def test_joining_somebody_fills_in_their_place_as_well_as_their_date(web):
    heirs = {"name": "Heirs", "at": "1925", "place": "Carrow"}
    slug = web.create(travellers=[heirs, {"name": "Ada", "place": "Vey"}])
    dialog = web.host.get(f"/table/{slug}/jump?who=Ada").text
    assert """'{"place":"Carrow","to":"1 Jan 1925"}'>Join Heirs""" in dialog
