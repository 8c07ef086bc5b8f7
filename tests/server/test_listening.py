"""Which addresses are offered, and that a listener outlasts whatever its visitors do."""

import mimetypes
import socket
import struct
import time
from contextlib import ExitStack

import httpx
import ifaddr
import pytest

from metanow.hosting.reach import NetworkAddress, Reach
from metanow.server.addresses import network_addresses
from tests.serving import ON_WINDOWS

INTEL = "Intel(R) Wi-Fi 6 AX201 160MHz"
COMPUTERS = {
    "windows with virtual machines": [
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter", "192.168.8.1"),
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (Default Switch)", "172.22.16.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 3", "192.168.56.1"),
        (INTEL, "Wi-Fi", "10.0.0.23"),
    ],
    "windows with tunnels": [
        ("Tailscale Tunnel", "Tailscale", "100.101.7.9"),
        ("TAP-Windows Adapter V9", "LAN-Verbindung", "192.168.3.6"),
        ("Realtek PCIe GbE Family Controller", "Ethernet", "10.0.0.23"),
    ],
    "windows whose card hyper-v has taken over": [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.48.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "vEthernet (External)", "10.0.0.23"),
    ],
    "windows with an adapter of unknown make": [
        ("Acme Adapter", "Ethernet 2", "192.168.99.1"),
        ("Acme Card", "Ethernet", "10.0.0.23"),
    ],
    "mac": [
        ("bridge100", "bridge100", "192.168.64.2"),
        ("utun4", "utun4", "100.101.7.9"),
        ("en0", "en0", "10.0.0.23"),
    ],
    "linux on a cable and on wi-fi": [
        ("docker0", "docker0", "172.17.0.1"),
        ("tailscale0", "tailscale0", "100.101.7.9"),
        ("enp3s0", "enp3s0", "192.168.1.4"),
        ("wlp2s0", "wlp2s0", "10.0.0.23"),
    ],
}


def addresses_of(computer, monkeypatch):
    adapters = [ifaddr.Adapter(name, it, [ifaddr.IP(ip, 24, name)]) for it, name, ip in computer]
    monkeypatch.delenv("METANOW_ADDRESS", raising=False)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    return [address.ip for address in network_addresses()]


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_real_network_comes_first_and_the_others_follow(computer, monkeypatch):
    first, *others = addresses_of(COMPUTERS[computer], monkeypatch)
    assert (first, len(others)) == ("10.0.0.23", len(COMPUTERS[computer]) - 1)


def test_only_private_networks_are_offered(monkeypatch):
    unfit = ["127.0.0.1", "169.254.3.4", "0.0.0.0", "93.184.216.34", ("fd00::2", 0, 0)]
    assert addresses_of([("eth0", "eth0", ip) for ip in unfit], monkeypatch) == []


def test_the_chosen_adapter_is_remembered_when_its_address_changes(tmp_path):
    wifi = NetworkAddress("10.0.0.2", "Wi-Fi")
    reach = Reach(80, tmp_path / "choice")
    reach.listen_on([wifi, NetworkAddress("10.1.0.2", "以太网")])
    reach.choose("10.1.0.2")
    next_week = Reach(80, tmp_path / "choice")
    next_week.listen_on([wifi, NetworkAddress("10.1.0.7", "以太网")])
    assert next_week.urls == ["http://10.1.0.7:80", "http://10.0.0.2:80"]


def test_an_address_that_is_not_listened_on_cannot_be_chosen(web):
    slug = web.create(game="dream")
    refusal = web.host.post(f"/table/{slug}/choose-address", json={"address": "127.0.0.5"})
    assert refusal.json()["error"]["code"] == "no_network"


def test_behind_a_public_address_nothing_says_that_only_this_computer_can_reach_it(
    web, monkeypatch
):
    slug = web.create(game="dream")

    def said():
        leaving = web.host.post(f"/table/{slug}/leave-network").json()["said"]
        return [text.lower() for text in (web.host.get(f"/table/{slug}/invite").text, leaving)]

    assert all("only this computer" in text for text in said())
    monkeypatch.setenv("METANOW_PUBLIC_URL", "https://club.example/metanow")
    for text in said():
        assert "only this computer" not in text
        assert "https://club.example/metanow" in text


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("main.js", "text/javascript"), ("theme.css", "text/css"), ("icon.svg", "image/svg+xml")],
)
def test_a_file_has_its_type_whatever_the_system_says(web, monkeypatch, name, media_type):
    monkeypatch.setitem(mimetypes.types_map, name[name.index(".") :], "text/plain")
    assert mimetypes.guess_type(name)[0] == "text/plain"
    assert web.host.get(f"/static/{name}").headers["content-type"].startswith(media_type)


def test_visitors_who_hang_up_at_once_close_no_listener(server):
    slug = server.create({"game": "dream"})
    server.invite(slug)
    reset_on_close = struct.pack("hh" if ON_WINDOWS else "ii", 1, 0)
    for address in ("127.0.0.1", "127.0.0.2"):
        for _ in range(50):
            with socket.create_connection((address, int(server.port))) as visitor:
                visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
        icon = f"http://{address}:{server.port}/static/icon.svg"
        assert httpx.get(icon, timeout=60, trust_env=False).is_success


def test_more_connections_than_windows_can_watch_do_not_stop_the_server(server):
    with ExitStack() as stack:
        for _ in range(560):
            stack.enter_context(socket.create_connection(("127.0.0.1", int(server.port)), 60))
        time.sleep(1)
    with httpx.Client(timeout=60, trust_env=False) as patient:
        for _ in range(100):
            try:
                assert patient.get(f"{server.url}/static/icon.svg").is_success
                return
            except (httpx.ReadError, httpx.WriteError, httpx.RemoteProtocolError):
                time.sleep(0.2)  # It has yet to notice that the others have gone.
    pytest.fail("Every later connection was turned away.")
