from tests.support import code_of


def test_a_link_is_made_and_taken_back_beside_a_running_server(terminal, web):
    link = terminal.json("gm-link port --at http://127.0.0.1:8642/")["link"]
    tablet = web.stranger()
    assert "Next day" in tablet.get(link).text
    assert "taken back" in terminal.says("gm-link port --take-back")
    assert code_of(tablet.get("/table/port/log")) == "not_host"
    assert "has no GM’s link" in terminal.says("gm-link port --take-back")


def test_a_link_needs_an_address(terminal, monkeypatch):
    assert "--at" in terminal.says("gm-link port", status=1)
    monkeypatch.setenv("METANOW_PUBLIC_URL", "https://club.example/metanow")
    assert "https://club.example/metanow/gm/" in terminal.says("gm-link port")
