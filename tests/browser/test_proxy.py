import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.serving import PHONE_HOST, Server

MANUAL = Path(__file__).parents[2] / "docs" / "programming" / "club-server.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


needs_nginx = pytest.mark.skipif(
    not (NGINX or os.environ.get("CI")), reason="nginx is not installed"
)


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def proxy(tmp_path, port, to):
    """Run nginx from one port to another, configured as the manual says."""
    assert NGINX, "Continuous integration must have nginx."
    location = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    config = CONFIG.format(port=port, location=location.replace("8642", to))
    (tmp_path / "nginx.conf").write_text(config)
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        while nginx.poll() is None and not (tmp_path / "nginx.pid").exists():
            time.sleep(0.05)
        try:
            yield
        finally:
            nginx.terminate()


@pytest.fixture
def public_url():
    return f"https://{PHONE_HOST}:{spare_port()}/metanow"


@pytest.fixture
def server(tmp_path, monkeypatch, public_url):
    monkeypatch.setenv("METANOW_PUBLIC_URL", public_url)
    with Server(tmp_path / "data") as own, proxy(tmp_path, urlsplit(public_url).port, own.port):
        yield own


@needs_nginx
def test_a_table_plays_behind_a_tls_proxy_under_a_path_prefix(server, public_url, new_page):
    slug = server.create({"game": "dream", "title": "Far Apart"})
    host = new_page(f"{public_url}/?token={server.token}", ignore_https_errors=True)
    host.get_by_role("link", name="Far Apart").click()
    host.get_by_role("link", name="Invite", exact=True).click()
    host.get_by_role("button", name="Let phones in").click()
    link = host.locator(".join-link a").get_attribute("href")
    assert link.startswith(f"{public_url}/j/")

    phone = new_page(link, ignore_https_errors=True)
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_role("button", name="Join").click()
    phone.wait_for_selector("body[data-connected=true]")
    phone.get_by_role("button", name="Pause").click()
    expect(host.locator("#paused")).to_contain_text("Play is paused")
    expect(phone.locator("#paused")).to_contain_text("Play is paused")
    assert phone.url.startswith(f"{public_url}/play/{slug}/")
    assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]
