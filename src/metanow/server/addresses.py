"""This computer's addresses on private networks, and which a phone is likeliest to reach."""

import os
import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from metanow.hosting.reach import NetworkAddress

# Linux and macOS give an adapter a short name. Windows gives a name and its driver's description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vnic|vm|lx[cd]|cni|podman|u?tun|tap|wg|zt|feth|ppp|ipsec)"
    r"|virtual|vbox|vmware|hyper-v|parallels|loopback|bluetooth"
    r"|vpn|tunnel|tailscale|wireguard|wintun|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_OVERLAYS = IPv4Network("100.64.0.0/10")  # Tailscale and its like take addresses from here.
_HOMES = IPv4Network("192.168.0.0/16")


def network_addresses() -> list[NetworkAddress]:
    """Return the addresses to listen on, the likeliest Wi-Fi first."""
    if chosen := os.environ.get("METANOW_ADDRESS"):
        return [NetworkAddress(ip, ip) for ip in chosen.replace(",", " ").split()]
    ranked = {}
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if isinstance(found.ip, str) and _is_private(ip := IPv4Address(found.ip)):
                names = (adapter.nice_name, found.nice_name)
                ranked[NetworkAddress(found.ip, found.nice_name)] = _doubts(ip, names), ip
    return sorted(ranked, key=ranked.__getitem__)


def _is_private(ip: IPv4Address) -> bool:
    return not (ip.is_global or ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _doubts(ip: IPv4Address, names: tuple[str, str]) -> tuple[bool, ...]:
    """Return the reasons to think that no phone is on this network, the weightiest first."""
    return (
        any(map(_VIRTUAL.search, names)),
        # A laptop has a network's first address when it made that network up itself.
        ip.packed[-1] == 1,
        not any(map(_WIRELESS.search, names)),
        ip in _OVERLAYS,
        ip not in _HOMES,
    )
