import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from tests.serving import ON_WINDOWS, Server
from tests.support import CENTURY


def test_a_second_launch_opens_the_first_server(server):
    command = [sys.executable, "-m", "metanow", "serve", "--no-browser", "--data", server.data]
    said = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    link = re.search(r"http://\S+", said)[0]
    assert "already running" in said
    assert link.startswith(server.url)
    with httpx.Client(follow_redirects=True, trust_env=False) as browser:
        assert "A new campaign" in browser.get(link).text


def test_a_taken_port_gives_way_to_the_next_and_a_clean_exit_leaves_one_file(server):
    server.do(server.create({"title": "Kept", "timescape": CENTURY}), "next_day")
    taken = int(server.port)
    server.stop()
    assert [path.name for path in (server.data / "campaigns").iterdir()] == ["kept.metanow"]
    with socket.create_server(("127.0.0.1", taken)):
        server.start()
    assert int(server.port) > taken
    assert server.ask("kept", "state")["timescape"]["meta_day"] == 1


@pytest.mark.parametrize("name", ["SIGTERM"] if ON_WINDOWS else ["SIGHUP", "SIGTERM"])
def test_closing_the_window_or_logging_out_is_a_clean_exit(tmp_path, name):
    # Under `nohup` the server would inherit a deaf ear.
    before = signal.signal(signal.Signals[name], signal.SIG_DFL)
    try:
        server = Server(tmp_path)
    finally:
        signal.signal(signal.Signals[name], before)
    server.do(server.create({"title": "Kept", "timescape": CENTURY}), "next_day")
    server.stop(signal.Signals[name])
    assert [path.name for path in (tmp_path / "campaigns").iterdir()] == ["kept.metanow"]
    assert len(list((tmp_path / "backups").iterdir())) == 1


def test_the_network_is_listened_on_only_while_the_host_says_so(server):
    slug = server.create({"game": "dream"})
    address = f"http://127.0.0.2:{server.port}"
    with pytest.raises(httpx.ConnectError):
        httpx.get(address, trust_env=False)
    code = server.post(f"/table/{slug}/invite", {})["code"]
    assert "Your name" in httpx.get(f"{address}/j/{code}", trust_env=False).text
    server.post(f"/table/{slug}/leave-network", {})
    with pytest.raises(httpx.ConnectError):
        httpx.get(address, trust_env=False)
