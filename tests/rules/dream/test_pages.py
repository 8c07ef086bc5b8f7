"""Every page renders at every stage, for the host and for a seat, with typed text inert."""

import httpx
import pytest

from tests.serving import Server

NAME = "<i>'Bo\""
TEXT = "<script>'x\"</script>"
SHEET = {"foresight": 4, "selfhood": 3, "empathy": 3}
ATTACK = {"who": NAME, "attribute": "empathy", "text": TEXT, "against": "Ana", "menace": "wakening"}
LINES = [
    ("add_dreamer", {"name": NAME, **SHEET}),
    ("add_dreamer", {"name": "Cy", **SHEET}),
    ("edit_dreamer", {"who": "Ana", "alienations": [TEXT], "painful_truths_owed": 1}),
    ("dream", ATTACK),
    ("table_agrees", {}),
    ("roll", {"who": NAME, "dice": [6]}),
    ("choose", {"who": NAME, "choice": "take"}),
    ("undo", {}),
    ("redo", {}),
    ("undo", {}),
    ("undo", {}),
    ("roll", {"who": NAME, "dice": [1]}),
    ("choose", {"who": NAME, "choice": "heal", "target": "Ana", "mark": TEXT}),
    ("vote", {"who": "Ana", "agree": False}),
    ("choose", {"who": NAME, "choice": "keep"}),
    ("defend", {"who": "Ana", "attribute": "empathy", "dice": [6]}),
    ("journey", {"who": NAME, "to": TEXT}),
    ("table_agrees", {"coming": ["Ana"]}),
    ("go", {"who": NAME}),
    ("sit_out", {"who": "Ana"}),
    ("edit_dreamer", {"who": "Ana", "status": "awake"}),
    ("new_story", {}),
]
EVERYONES = [
    "dreams",
    "story",
    "journey",
    "fray",
    "define",
    "add-dreamer",
    "how-to-dream",
    "points",
]


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "data")
    yield running
    running.stop()


def assert_shown(client, *screens):
    for screen in screens:
        page = client.get(screen)
        assert page.status_code == 200, screen
        assert "<script>" not in page.text
        assert "<i>'" not in page.text


def test_every_page_at_every_stage(server):
    slug = server.create({"game": "dream", "opening": TEXT})
    token = {"Authorization": f"Bearer {server.token}"}
    with (
        httpx.Client(
            base_url=f"{server.url}/table/{slug}/", headers=token, trust_env=False
        ) as host,
        httpx.Client(base_url=f"{server.url}/play/{slug}/", trust_env=False) as ana,
    ):
        code = server.invite(slug).rpartition("/")[2]
        ana.post(f"{server.url}/j/{code}", json={"name": "Ana"}, headers={"Origin": server.url})
        assert_shown(host, "play", *EVERYONES)
        assert_shown(ana, "now", "dreamers", *EVERYONES)
        line = {"do": "add_dreamer", "name": "Ana", **SHEET}
        assert ana.post("send", json=line, headers={"Origin": server.url}).json()["ok"]
        for verb, fields in LINES:
            server.do(slug, verb, **fields)
            assert_shown(host, "play")
            assert_shown(ana, "now")
        assert_shown(host, "edit-dreamer?who=Ana", "edit-dream?id=p1", *EVERYONES)
        assert_shown(ana, "dreamers", *EVERYONES)
        assert ana.get("edit-dreamer?who=Ana").status_code == 404
        assert ana.get("story.md?number=3").json()["error"]["code"] == "unknown_story"
