"""Where an evening opens, and whose notes and “Previously…” a door leads to."""

TOWN = {"travellers": [{"name": "Ada", "at": "1950"}, {"name": "Kord", "at": "1930"}]}


def seated(web, slug, name):
    phone, seating = web.join(slug, name), web.site.registry.hosted(slug).seating
    seating.assign(seating.seats()[-1].id, "t1")
    return phone


def test_everybody_opens_on_previously_until_a_day_passes(web):
    slug = web.create(**TOWN)
    doors = [(web.host, f"/table/{slug}/"), (seated(web, slug, "Pat"), f"/play/{slug}/")]

    def landings():
        return [who.get(door, follow_redirects=False).headers["location"] for who, door in doors]

    web.do(slug, "end_evening")
    assert landings() == ["previously", "previously"]
    web.do(slug, "next_day")
    assert landings() == ["timescape", "now"]


def test_a_seat_reads_and_saves_its_own_whomever_it_names(web):
    slug = web.create(**TOWN)
    phone = seated(web, slug, "Pat")
    web.do(slug, "deed", who="Kord", text="Hushed")
    for address in ("previously?who=Kord", "previously.md?who=Kord"):
        assert "Hushed" in web.host.get(f"/table/{slug}/{address}").text
        theirs = phone.get(f"/play/{slug}/{address}").text
        assert "as known to Ada" in theirs
        assert "Hushed" not in theirs


def test_a_players_note_is_on_no_screen_but_theirs(web):
    slug = web.create(**TOWN)
    pat, sam = seated(web, slug, "Pat"), seated(web, slug, "Sam")
    pats = web.site.registry.hosted(slug).seating.seats()[0]
    assert pat.post(f"/play/{slug}/send", json={"do": "add_note", "text": "Hushed"}).json()["ok"]
    for screen in ("own-notes", "edit-note?number=1"):
        assert "Hushed" in pat.get(f"/play/{slug}/{screen}").text
        assert "Hushed" not in sam.get(f"/play/{slug}/{screen}").text
        for door in ("table", "as-t1", f"eyes-{pats.id}"):
            assert "Hushed" not in web.host.get(f"/{door}/{slug}/{screen}").text
    assert "theirs alone" in web.host.get(f"/eyes-{pats.id}/{slug}/own-notes").text


def test_a_question_offers_its_die_only_if_that_can_make_it_diverge(web):
    events = [
        {"id": "spark", "date": "1950", "title": "The spark", "key": False},
        {"id": "fire", "date": "1951", "title": "The fire", "causes": ["spark"], "key": False},
    ]
    for strength, offered in ((0, False), (10, True)):
        slug = web.create(events=events, waves=[{"date": "1960", "strength": strength}])
        web.do(slug, "rewrite", wave="1960", event="spark", text=None)
        page = web.host.get(f"/table/{slug}/decide").text
        assert "Holds" in page
        assert ("roll_question" in page) == offered
