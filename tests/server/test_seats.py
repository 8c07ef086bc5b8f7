import pytest

from tests.support import code_of

ANA = {"do": "add_dreamer", "name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}


def send(client, slug, line):
    return client.post(f"/play/{slug}/send", json=line)


@pytest.fixture
def slug(web):
    return web.create(game="dream", title="Ferry")


def test_a_seat_makes_one_dreamer_and_acts_only_as_that_one(web, slug):
    ana, bo = web.join(slug, "Ana"), web.join(slug, "Bo")
    assert send(ana, slug, ANA).json()["ok"]
    assert code_of(send(ana, slug, ANA | {"name": "Twin"})) == "forbidden"
    dream = {"do": "dream", "who": "Ana", "attribute": "foresight", "text": "I had a key."}
    assert code_of(send(bo, slug, dream)) == "forbidden"
    assert send(ana, slug, dream).json()["ok"]
    assert code_of(send(ana, slug, {"do": "undo"})) == "forbidden"


def test_a_seat_opens_no_other_door(web, slug):
    other, ana = web.create(game="dream", title="Other"), web.join(slug, "Ana")
    (token,) = ana.cookies.values()
    bearer = {"authorization": f"Bearer {token}"}
    assert ana.post(f"/api/campaigns/{slug}/do", json=ANA, headers=bearer).json()["ok"]
    assert code_of(ana.post(f"/api/campaigns/{other}/do", json=ANA, headers=bearer)) == "no_seat"
    assert code_of(ana.get(f"/table/{slug}/log")) == "not_host"
    assert code_of(ana.post(f"/play/{slug}/invite")) == "not_host"
    assert code_of(ana.get(f"/play/{slug}/log")) == "no_such_page"
    assert ana.get(f"/play/{other}/").json() == ana.get("/play/nowhere/").json()


def test_a_seat_is_no_good_at_a_copy_of_its_campaign(web, slug):
    (token,) = web.join(slug, "Ana").cookies.values()
    registry = web.site.registry
    registry.hosted(slug).campaign.file.copy_to(registry.folder.unused_path("copy"), new_id=False)
    bearer = {"authorization": f"Bearer {token}"}
    assert code_of(web.stranger().post("/play/copy/send", json=ANA, headers=bearer)) == "no_seat"


def test_tokens_are_stored_hashed_and_in_no_campaign(web, slug):
    (token,) = web.join(slug, "Ana").cookies.values()
    files = [path for path in web.site.registry.folder.path.rglob("*") if path.is_file()]
    assert len(files) > 1
    assert [path for path in files if token.encode() in path.read_bytes()] == []


def test_a_returning_player_needs_the_host_and_the_old_phone_loses_the_seat(web, slug):
    old = web.join(slug, "Ana")
    send(old, slug, ANA)
    assert code_of(web.stranger().post(web.invitation(slug), json={"name": " ana"})) == "name_taken"
    new, impostor = (web.join(slug, "Ana", returning=True) for _ in range(2))
    sit_out = {"do": "sit_out", "who": "Ana"}
    assert code_of(send(new, slug, sit_out)) == "unconfirmed"

    claim = web.seating(slug).holders()[1]
    assert claim.check in send(new, slug, sit_out).text
    web.host.post(f"/table/{slug}/seat", json={"action": "confirm", "seat": claim.seat.id})
    assert send(new, slug, sit_out).json()["ok"]
    assert [code_of(send(phone, slug, sit_out)) for phone in (old, impostor)] == ["no_seat"] * 2


def test_revoking_a_seat_ends_its_socket(web, slug):
    ana = web.join(slug, "Ana")
    screen = ana.get(f"/play/{slug}/").url.path.rpartition("/")[2]
    (seat,) = web.seating(slug).seats()
    with ana.websocket_connect(f"ws://127.0.0.1:8642/play/{slug}/live/{screen}") as socket:
        assert socket.receive_json()["regions"]
        web.host.post(f"/table/{slug}/seat", json={"action": "revoke", "seat": seat.id})
        message = next(filter(None, iter(socket.receive_json, None)))
    assert message["error"]["code"] == "no_seat"


def test_a_dreamer_sits_out_once_their_last_seat_is_revoked(web):
    sheet = {"name": "Ana", "foresight": 4, "selfhood": 3, "empathy": 3}
    slug = web.create(game="dream", dreamers=[sheet])
    seating = web.seating(slug)
    for name in ("Pat", "Sam"):
        web.join(slug, name)
        seating.assign(seating.seats()[-1].id, "d1")
    seating.claim("Pat", "d1")
    sitting_out = []
    for holder in reversed(seating.holders()):
        web.host.post(f"/table/{slug}/seat", json={"action": "revoke", "seat": holder.seat.id})
        sitting_out.append(web.state(slug)["dream"]["dreamers"][0]["sitting_out"])
    assert sitting_out == [False, False, True]


def test_a_closed_invitation_admits_nobody_and_unseats_nobody(web, slug):
    link, ana = web.invitation(slug), web.join(slug, "Ana")
    web.host.post(f"/table/{slug}/close-invitation")
    assert code_of(web.stranger().post(link, json={"name": "Bo"})) == "no_such_invitation"
    assert send(ana, slug, ANA).json()["ok"]


def test_guessing_is_cut_off_even_at_the_right_code(web, slug):
    link, guesser = web.invitation(slug), web.stranger("127.0.0.66")
    assert {guesser.get(f"/j/wrong{n}").status_code for n in range(10)} == {404}
    assert guesser.get(link).status_code == 429
    assert web.stranger().get(link).status_code == 200


def test_a_waves_invitation_names_no_traveller(web):
    slug = web.create(travellers=[{"name": "Hidden Rivals"}])
    assert "Hidden Rivals" not in web.stranger().get(web.invitation(slug)).text


def confirm_the_last(web, slug):
    claim = web.seating(slug).holders()[-1]
    web.host.post(f"/table/{slug}/seat", json={"action": "confirm", "seat": claim.seat.id})


def test_typing_ones_dreamers_name_leads_back_to_ones_seat(web, slug):
    send(web.join(slug, "Pat"), slug, ANA)
    refusal = web.stranger().post(web.invitation(slug), json={"name": "ana"}).json()["error"]
    assert (refusal["code"], "Pat (Ana)" in refusal["message"]) == ("name_taken", True)
    web.join(slug, "ana", returning=True)
    confirm_the_last(web, slug)
    assert [(it.name, it.character) for it in web.seating(slug).seats()] == [("Pat", "d1")]


def test_a_claim_gets_the_dreamer_that_was_made_while_it_waited(web, slug):
    old, new = web.join(slug, "Pat"), web.join(slug, "Pat", returning=True)
    send(old, slug, ANA)
    confirm_the_last(web, slug)
    assert send(new, slug, {"do": "sit_out", "who": "Ana"}).json()["ok"]


def test_a_claim_or_an_empty_seat_can_be_left_but_not_a_dreamer(web, slug):
    pat, empty = web.join(slug, "Pat"), web.join(slug, "Sam")
    send(pat, slug, ANA)
    wrong, leave = web.join(slug, "Pat", returning=True), f"/play/{slug}/leave-seat"
    assert code_of(pat.post(leave)) == "forbidden"
    assert code_of(web.stranger().post(leave)) == "no_seat"
    for phone in (wrong, empty):
        assert phone.post(leave).json()["go"].endswith(web.invitation(slug))
    assert [it.seat.name for it in web.seating(slug).holders()] == ["Pat"]


def test_nobody_leaves_a_seat_with_no_way_back_in(web, slug):
    pat = web.join(slug, "Pat")
    web.host.post(f"/table/{slug}/close-invitation")
    assert code_of(pat.post(f"/play/{slug}/leave-seat")) == "no_such_invitation"
    assert send(pat, slug, ANA).json()["ok"]


def test_a_revoked_player_gets_in_neither_by_the_old_link_nor_by_a_claim(web, slug):
    link, _ = web.invitation(slug), web.join(slug, "Pat")
    spare, (seat,) = web.join(slug, "Pat", returning=True), web.seating(slug).seats()
    web.host.post(f"/table/{slug}/seat", json={"action": "revoke", "seat": seat.id})
    assert code_of(web.stranger().post(link, json={"name": "Pat"})) == "no_such_invitation"
    assert code_of(spare.post(f"/play/{slug}/leave-seat")) == "no_seat"
    assert web.site.invitations.code(web.site.registry.hosted(slug))


def test_from_waves_to_joined_a_player_is_offered_their_travellers_name(web):
    slug = web.create(travellers=[{"name": "Ada", "at": "1931"}])
    pat, seating = web.join(slug, "Pat"), web.seating(slug)
    seating.assign(seating.seats()[0].id, "t1")
    web.do(slug, "become_joined")
    assert 'value="Ada"' in pat.get(f"/play/{slug}/now").text
    send(pat, slug, ANA | {"name": "Ada"})
    assert send(pat, slug, {"ask": "here", "who": "Ada"}).json()["date"] == "1931-01-01"
