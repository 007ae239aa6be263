"""The address that `--lan` gives to phones. The adapters and the routes are stand-ins."""

import errno
import socket
from unittest.mock import create_autospec

import ifaddr
import pytest

from config import network
from config.management.commands.serve import for_phones

WIFI, OFFICE = "192.168.86.20", "10.0.0.5"
LOOPBACK = ("lo", "127.0.0.1/8")
DOCKER = ("docker0", "172.17.0.1/16")
VIRTUALBOX = ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24")
HYPER_V = ("Hyper-V Virtual Ethernet Adapter", "192.168.32.1/20")
INTEL = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.fixture
def machine(monkeypatch):
    """Returns the one socket that can then be made, which is a mock."""

    def adapter(name, address):
        ip, prefix = address.split("/")
        ips = [ifaddr.IP(ip, int(prefix), name), ifaddr.IP(("fe80::1", 0, 2), 64, name)]
        return ifaddr.Adapter(name, name, ips)

    def set_up(adapters, routed):
        probe = create_autospec(socket.socket, instance=True)
        probe.__enter__.return_value, probe.getsockname.return_value = probe, (routed, 50000)
        probe.__exit__.return_value = False
        if not routed:
            probe.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")

        def make(family, kind):
            assert kind == socket.SOCK_DGRAM  # connecting any other kind sends a packet
            return probe

        monkeypatch.setattr(socket, "socket", make)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters])
        return probe

    return set_up


@pytest.mark.parametrize(
    "other",
    [
        DOCKER,
        VIRTUALBOX,
        HYPER_V,
        ("br-5f2c", "192.168.16.1/20"),
        ("bridge100", "192.168.64.1/24"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1/24"),
    ],
    ids=lambda other: other[0],
)
@pytest.mark.parametrize("routed", [OFFICE, None], ids=["with a default route", "with none"])
def test_a_virtual_adapter_comes_after_the_real_one(machine, other, routed):
    machine([LOOPBACK, other, ("eth1", "169.254.3.3/16"), (INTEL, f"{OFFICE}/24")], routed)
    assert network.lan_addresses() == [OFFICE, other[1].split("/")[0]]


@pytest.mark.parametrize(("routed", "first"), [(OFFICE, OFFICE), (WIFI, WIFI), (None, WIFI)])
def test_the_default_route_decides_between_real_adapters(machine, routed, first):
    machine([("eth0", f"{OFFICE}/24"), ("wlan0", f"{WIFI}/24")], routed)
    assert network.lan_addresses()[0] == first


def test_a_virtual_switch_with_the_default_route_is_the_real_network(machine):
    switch = ("Hyper-V Virtual Ethernet Adapter #2", f"{OFFICE}/24")
    machine([HYPER_V, ("Realtek USB GbE Family Controller", f"{WIFI}/24"), switch], OFFICE)
    assert network.lan_addresses() == [OFFICE, WIFI, "192.168.32.1"]


@pytest.mark.parametrize(
    ("name", "prefix"),
    [
        ("tun0", 24),
        ("utun4", 24),
        ("wg0", 24),
        ("TAP-Windows Adapter V9", 24),
        ("WireGuard Tunnel", 24),
        ("Cisco AnyConnect Virtual Miniport Adapter for Windows x64", 24),
        ("work", 32),
    ],
)
def test_a_vpn_comes_last_although_it_has_the_default_route(machine, name, prefix):
    machine([(name, f"192.168.9.2/{prefix}"), VIRTUALBOX, (INTEL, f"{OFFICE}/24")], "192.168.9.2")
    assert network.lan_addresses() == [OFFICE, "192.168.56.1", "192.168.9.2"]


def test_with_names_alone_the_address_most_like_home_wifi_is_first():
    adapters = [("lo", "127.0.0.1"), ("docker0", "192.168.0.1"), ("eth1", "169.254.3.3")]
    adapters += [("eth0", "10.0.0.5"), ("wlan0", "192.168.1.20")]
    assert network.likeliest_first(adapters) == ["192.168.1.20", "10.0.0.5", "192.168.0.1"]


def test_finding_the_route_sends_nothing(machine):
    probe = machine([], WIFI)
    assert network.default_route_address() == WIFI
    assert [name for name, *_ in probe.method_calls] == ["connect", "getsockname"]


def test_links_lead_to_the_first_address_and_the_greeting_lists_the_others(machine, settings):
    settings.LAN_ORIGIN = ""
    machine([VIRTUALBOX, DOCKER, (INTEL, f"{WIFI}/24")], WIFI)
    _, first, others, firewall = for_phones(network.lan_addresses(), 8123)
    assert (settings.LAN_ORIGIN, first.split()[-1]) == (
        f"http://{WIFI}:8123",
        f"http://{WIFI}:8123/",
    )
    assert "http://192.168.56.1:8123/ and http://172.17.0.1:8123/" in others
    assert "port 8123 through this machine's firewall" in firewall


def test_a_machine_with_no_network_says_so(machine):
    machine([LOOPBACK], None)
    [line] = for_phones(network.lan_addresses(), 8000)
    assert "no network address" in line
