"""Choosing the address to show to phones."""

import pytest

from scorekeeper.network import lan_addresses, likeliest_first, local_name


@pytest.mark.parametrize(
    "virtual",
    ["docker0", "br-1f2e", "virbr0", "utun3", "wg0", "Hyper-V Virtual Ethernet Adapter"],
)
def test_containers_and_vpns_come_after_the_real_network(virtual):
    interfaces = [(virtual, "192.168.56.1"), ("wlan0", "10.0.0.7")]
    assert likeliest_first(interfaces) == ["10.0.0.7", "192.168.56.1"]


def test_the_ranges_of_home_routers_come_first():
    interfaces = [("eth0", "203.0.113.9"), ("eth1", "172.20.10.2"), ("en0", "192.168.1.20")]
    assert likeliest_first(interfaces) == ["192.168.1.20", "172.20.10.2", "203.0.113.9"]


def test_addresses_that_no_phone_can_use_are_left_out():
    assert likeliest_first([("lo", "127.0.0.1"), ("en1", "169.254.3.4"), ("en2", "0.0.0.0")]) == []
    assert "127.0.0.1" not in lan_addresses()


@pytest.mark.parametrize("hostname", ["Kitchen", "kitchen.local", "kitchen.home.arpa"])
def test_the_local_name_is_the_first_part_of_the_hostname(monkeypatch, hostname):
    monkeypatch.setattr("socket.gethostname", lambda: hostname)
    assert local_name() == "kitchen.local"
