"""The laptop's address on the local network, read from its own interfaces. Nothing is sent."""

import socket
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import ip_address, ip_network

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "ppp")
_GET_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921


def lan_address() -> str:
    return likeliest(_interfaces())


def likeliest(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of (name, address) pairs, the one that phones can best reach. Never a public address."""
    ranked = [
        (name.startswith(_VIRTUAL), not name.startswith("wl"), rank, address)
        for name, address in interfaces
        for rank, network in enumerate(_HOME_NETWORKS)
        if ip_address(address) in network
    ]
    return min(ranked)[-1] if ranked else LOOPBACK


def _interfaces() -> Iterator[tuple[str, str]]:
    if sys.platform == "win32":
        with suppress(OSError):
            yield from (("", each) for each in socket.gethostbyname_ex(socket.gethostname())[2])
    else:
        import fcntl

        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    found = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("256s", name.encode()))
                    yield name, socket.inet_ntoa(found[20:24])
