"""This machine's addresses on the local network, found by listing its interfaces."""

import re
from ipaddress import ip_address

import ifaddr

# Linux and macOS give an adapter's short name, and Windows its description.
_VIRTUAL = re.compile(
    r"^(br-|wg|zt|tap|u?tun|veth|feth|ppp|ham|lx[cd]|cni)|bridge|docker|podman|virbr|vmnet|vbox|virtual|wsl"
    r"|tailscale|wireguard|zerotier|tunnel|wintun|vpn|hamachi|nordlynx",
    re.IGNORECASE,
)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def adapters() -> dict[str, str]:
    """Each address with its adapter's name, the likeliest to reach a phone first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.startswith("192.168."), ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in (one.ip for one in adapter.ips)
        if isinstance(ip, str) and not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    return {ip: name for _, _, ip, name in sorted(found)}


def lan_addresses(chosen: str = "") -> list[str]:
    return sorted(adapters(), key=lambda address: address != chosen)
