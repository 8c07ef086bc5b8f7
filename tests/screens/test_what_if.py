"""A what-if says that it is one on every screen, whatever it is called."""

import pytest

BANNER = "Nothing played here changes “Sallow”."


def test_a_what_if_has_a_banner_until_it_is_kept_for_good(web):
    original = web.create(title="Sallow", travellers=[{"name": "Ada"}])
    web.do(original, "next_day")
    made = web.host.post(f"/table/{original}/what-if", json={"meta_day": None}).json()
    copy = made["go"].rstrip("/").split("/")[-1]
    web.do(copy, "undo")
    web.do(copy, "edit_campaign", title="Another name")
    for door in ("table", "as-t1", "as-table"):
        assert BANNER in web.host.get(f"/{door}/{copy}/").text
        assert "This is a what-if" not in web.host.get(f"/{door}/{original}/").text
    web.do(copy, "edit_campaign", what_if=False)
    assert BANNER not in web.host.get(f"/table/{copy}/").text
    web.do(copy, "undo")
    assert BANNER in web.host.get(f"/table/{copy}/").text


@pytest.mark.parametrize("title", ["Sallow (what if)", "Sallow (what if, day 3) (what if)"])
def test_a_what_if_from_the_first_release_is_known_by_its_title(web, title):
    slug = web.create(title=title)
    assert BANNER in web.host.get(f"/table/{slug}/").text
    web.do(slug, "edit_campaign", what_if=False)
    assert web.state(slug)["title"] == "Sallow"
