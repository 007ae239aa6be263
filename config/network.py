"""This machine's addresses: where the site listens, and where phones can reach it."""

import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "veth", "vbox", "vmnet", "utun", "tun")
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def bind(host: str, port: int) -> socket.socket:
    """Fails if the port is taken. Granian alone would share it with another granian, silently."""
    bound = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        if os.name != "nt":  # where this would let two programs have the port
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind((host, port))
    except OSError:
        bound.close()
        raise
    return bound


def reachable(host: str) -> str:
    """Where this machine finds a server of its own that listens at `host`."""
    return EVERY_ADDRESS.get(host, host)


def in_a_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address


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
