"""What one browser must know to reach another, taken out of a session description and put back."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal, NamedTuple

MAX_MESSAGE = 262_144  # bytes; what every browser's data channel takes

Kind = Literal["ipv4", "ipv6", "name"]

_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.I | re.M)
_HIDDEN_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
_HOME_NETWORKS = ("192.168.", "172.", "10.")  # the likeliest to be a Wi-Fi or a hotspot first


class Address(NamedTuple):
    """A browser that may not use the camera gives a random mDNS name for its address."""

    kind: Kind
    packed: bytes
    port: int

    @property
    def host(self) -> str:
        if self.kind != "name":
            return ip_address(self.packed).exploded
        name = self.packed.hex()
        return f"{name[:8]}-{name[8:12]}-{name[12:16]}-{name[16:20]}-{name[20:]}.local"


class Contact(NamedTuple):
    username: str
    password: str
    fingerprint: bytes  # SHA-256 of the certificate
    addresses: tuple[Address, ...]  # the most promising first

    @property
    def is_hidden(self) -> bool:
        """Whether it can be reached only on networks that pass mDNS on, if at all."""
        return all(address.kind == "name" for address in self.addresses)


def contact_in(description: str) -> Contact:
    """From a description that this browser has written."""

    def value(name: str) -> str:
        return description.partition(f"a={name}")[2].split()[0]

    found = (_address(host.lower(), int(port)) for host, port in _CANDIDATE.findall(description))
    return Contact(
        value("ice-ufrag:"),
        value("ice-pwd:"),
        bytes.fromhex(value("fingerprint:sha-256").replace(":", "")),
        tuple(sorted(filter(None, found), key=_rank)),
    )


def description_of(contact: Contact, role: Literal["offer", "answer"]) -> str:
    """The host starts the handshake, so that none is kept waiting until the reply is scanned."""
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{contact.username}",
        f"a=ice-pwd:{contact.password}",
        f"a=fingerprint:sha-256 {contact.fingerprint.hex(':').upper()}",
        f"a=setup:{'active' if role == 'offer' else 'passive'}",
        "a=sctp-port:5000",
        f"a=max-message-size:{MAX_MESSAGE}",
        *(
            f"a=candidate:{at} 1 udp {2_122_000_000 - at} {address.host} {address.port} typ host"
            for at, address in enumerate(contact.addresses)
        ),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def on_same_network(one: Contact, other: Contact) -> bool | None:
    """A guess, since a browser tells no netmask. None if the addresses don't say."""
    ours, theirs = _networks(one.addresses), _networks(other.addresses)
    if ours & theirs:
        return True
    return False if {kind for kind, _ in ours} & {kind for kind, _ in theirs} else None


def _networks(addresses: Iterable[Address]) -> set[tuple[Kind, bytes]]:
    """Homes use 192.168.x.0/24. Hotels and the like have larger networks, in other ranges."""
    return {
        (kind, packed[: 8 if kind == "ipv6" else 3 if packed[0] == 192 else 2])
        for kind, packed, _port in addresses
        if kind != "name"
    }


def _address(host: str, port: int) -> Address | None:
    if _HIDDEN_NAME.fullmatch(host):
        return Address("name", bytes.fromhex(host.removesuffix(".local").replace("-", "")), port)
    with suppress(ValueError):
        address = ip_address(host)
        return Address("ipv4" if address.version == 4 else "ipv6", address.packed, port)
    return None


def _rank(address: Address) -> tuple[bool, ...]:
    return address.kind != "ipv4", *(not address.host.startswith(n) for n in _HOME_NETWORKS)
