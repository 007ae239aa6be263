"""Find the addresses at which phones on the home network can reach this machine."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "veth", "vbox", "vmnet", "utun", "tun")


def lan_addresses() -> list[str]:
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Order (adapter name, IPv4 address) pairs by how much they look like home Wi-Fi."""
    ranked = [
        (name.lower().startswith(VIRTUAL_ADAPTERS), not address.startswith("192.168."), address)
        for name, address in adapters
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return [address for *_, address in sorted(ranked)]
