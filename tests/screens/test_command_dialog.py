"""Any command can be given a dialog by one button."""

from metanow.campaign import protocol
from metanow.campaign.meanings import fields_of
from tests.crawling import Tags
from tests.support import CENTURY


def controls(web, slug, **query):
    response = web.host.get(f"/table/{slug}/command", params=query)
    assert response.status_code == 200, query
    return {
        it.get("name", tag): it
        for tag, it in Tags(response.text).found
        if "name" in it or tag == "form"
    }


def test_every_command_has_a_control_for_each_plain_field(web):
    slug = web.create(timescape=CENTURY)
    for word, shape in protocol.commands():
        plain = {it.name for it in fields_of(shape) if it.kind != "table"}
        assert controls(web, slug, do=word).keys() == {"form", *plain}


def test_what_the_button_gives_is_sent_and_not_asked_for(web):
    found = controls(web, web.create(timescape=CENTURY), do="jump", who="Ada")
    assert found.keys() == {"form", "to", "force", "place"}
    assert found["form"]["data-fields"] == '{"who":"Ada"}'
    assert found["to"]["data-reader"] == "read-place?who=Ada"
    assert "required" in found["to"]
    assert found["force"]["type"] == "checkbox"
