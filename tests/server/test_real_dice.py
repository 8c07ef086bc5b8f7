"""The route that tells a page whether it has all of a command's dice."""


def test_asking_for_the_next_die_plays_nothing_and_tells_no_outcome(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1930"}])
    web.do(slug, "attempt", who="Ada")
    before = web.state(slug)

    def next_die(client, door, **line):
        return client.post(f"/{door}/{slug}/next-die", json={"do": "next_day", **line}).json()

    assert next_die(web.host, "table", dice=[9], roll_rest=True)["error"]["sides"] == 6
    assert next_die(web.host, "table", dice=[9, 1, 1]) == {"ok": True}
    assert next_die(web.host, "table", do="undo")["error"]["code"] == "bad_line"
    assert next_die(web.join(slug, "Pat"), "play", dice=[9])["error"]["code"] == "forbidden"
    assert web.state(slug) == before
