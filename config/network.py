"""This machine's addresses: where the site listens, and where phones can reach it."""

import os
import re
import socket
from collections.abc import Container, Iterable
from ipaddress import IPv4Address

import ifaddr

# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL_ADAPTERS = re.compile(
    r"^(docker|podman|br-|bridge|virbr|lx[cd]br|veth|vbox|vmnet|vnic)|virtual|hyper-v|vmware"
)
TUNNELS = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx"
    r"|anyconnect|pangp|fortinet"
)
BEYOND_ANY_NETWORK = ("192.0.2.1", 9)  # reserved for documentation, so only a default route fits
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
    found = [
        (adapter.nice_name, address.ip, address.network_prefix)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    alone = {address for _, address, prefix in found if prefix == 32}
    adapters = [(name, address) for name, address, _ in found]
    return likeliest_first(adapters, default_route_address(), alone)


def likeliest_first(
    adapters: Iterable[tuple[str, str]], routed: str | None = None, alone: Container[str] = ()
) -> list[str]:
    """Order (adapter name, IPv4 address) pairs by how likely phones on the Wi-Fi are to reach them.

    A VPN often has the default route, but the phones are not in it. Its name gives it away, or its
    being `alone` in its network. A virtual adapter that has the route is bridged to the real
    network, as Hyper-V's external switch is.
    """
    ranked = [
        (
            address in alone or bool(TUNNELS.search(name.lower())),
            address != routed,
            bool(VIRTUAL_ADAPTERS.search(name.lower())),
            not address.startswith("192.168."),
            address,
        )
        for name, address in adapters
        if not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)
    ]
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def default_route_address() -> str | None:
    """Connecting a UDP socket only has the system choose a route. It sends no packet."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(BEYOND_ANY_NETWORK)
            return str(probe.getsockname()[0])
    except OSError:
        return None
