import pytest
from playwright.sync_api import expect

from tests.support import CENTURY


@pytest.mark.own_server
def test_the_home_page_stops_metanow_cleanly(server, host):
    server.do(server.create({"title": "Kept", "timescape": CENTURY}), "next_day")
    page = host()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Stop Metanow").click()
    expect(page.get_by_role("heading", name="Metanow has stopped")).to_be_focused()
    assert server.wait() == 0
    assert [path.name for path in (server.data / "campaigns").iterdir()] == ["kept.metanow"]
    assert len(list((server.data / "backups").iterdir())) == 1
