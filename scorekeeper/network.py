"""This machine's addresses on the local network, found without contacting any other host."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines and VPNs, by their names on Linux and macOS and then on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)
# The private ranges, in the order in which home routers favour them.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def lan_addresses() -> list[str]:
    """The IPv4 addresses at which a phone might reach this machine, the likeliest first."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # An IPv6 address is a tuple.
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Rank pairs of interface name and address, leaving out those that no phone can use."""
    ranks = {}
    for name, text in interfaces:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            outside = [address not in network for network in _HOME_NETWORKS]
            ranks[text] = (bool(_VIRTUAL.search(name)), outside)
    return sorted(ranks, key=ranks.__getitem__)


def local_name() -> str:
    """The name that most home networks resolve to this machine, whatever its address."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"
