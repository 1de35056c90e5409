"""This machine's addresses on the local network, found by listing its interfaces."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "utun", "wsl")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses() -> list[str]:
    """The likeliest to reach a phone comes first: a real interface, and a home router's range."""
    found = [
        (any(mark in adapter.nice_name.lower() for mark in _VIRTUAL), not ip.startswith("192.168."), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (one.ip for one in adapter.ips)
        if isinstance(ip, str) and not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    return [ip for _, _, ip in sorted(found)]
