"""The invitation and the reply, as texts that fit a small QR code."""

import string
from typing import NamedTuple

from mas.app.language.texts import N_
from mas.app.phones.contact import Address, Contact, Kind
from mas.app.phones.messages import protocol
from mas.app.sharing import envelope
from mas.app.sharing.digits import BYTE, Reader, Writer
from mas.app.sharing.envelope import INVITATION, REPLY
from mas.engine.errors import MasError

TABLES = range(1 << 24)
NUMBERS = range(1 << 16)
MAX_LENGTH = 219  # what a QR code of version 8 has room for after an address of 40 characters

OTHER_RELEASE = N_(
    "The phones have different releases of Mas. "
    "Open Mas on both with an internet connection, update, and try again."
)
_NOT_A_CODE = N_("That is not a code for playing Mas together. Use the one on the other phone.")
DAMAGED = N_("Part of the code is missing or changed. Scan or copy all of it again.")
_WRONG_WAY = {
    INVITATION: N_("That is a guest’s reply. You need the invitation on the host’s phone."),
    REPLY: N_("That is an invitation. You need the reply that a guest gets by scanning yours."),
}

_SHORT = range(1 << 16)
_FINGERPRINT_BYTES = 32
_ICE_CHARACTERS = string.ascii_letters + string.digits + "+/"
_USERNAME_LENGTHS, _PASSWORD_LENGTHS = range(4, 257), range(22, 257)
_ADDRESS_BYTES: dict[Kind, int] = {"ipv4": 4, "ipv6": 16, "name": 16}
_ADDRESS_COUNTS = range(1, 9)


class BadCode(MasError):
    """A code that can't be used here. It says what to do instead."""


class Code(NamedTuple):
    role: str  # INVITATION or REPLY
    table: int
    number: int  # of the invitation, which the reply repeats
    contact: Contact


def write_code(code: Code) -> str:
    """A fragment, with as many of the addresses as there is room for."""
    addresses = code.contact.addresses[: _ADDRESS_COUNTS[-1]]
    while len(text := _written(code, addresses)) > MAX_LENGTH and len(addresses) > 1:
        addresses = addresses[:-1]
    return text


def read_code(text: str, role: str) -> Code:
    """Raises `BadCode`."""
    try:
        _version, kind, number = envelope.find(text)
    except envelope.BadLink as error:
        causes = {envelope.CUT_SHORT: DAMAGED, envelope.DAMAGED: DAMAGED}
        causes[envelope.NEWER] = OTHER_RELEASE
        raise BadCode(causes.get(error.template, _NOT_A_CODE)) from None
    if kind != role:
        raise BadCode(_WRONG_WAY[role] if kind in _WRONG_WAY else _NOT_A_CODE)
    source = Reader(number)
    if source.take(_SHORT) != protocol():
        raise BadCode(OTHER_RELEASE)
    code = Code(role, source.take(TABLES), source.take(NUMBERS), _take_contact(source))
    if source.rest or not all(address.port for address in code.contact.addresses):
        raise BadCode(DAMAGED)
    return code


def _written(code: Code, addresses: tuple[Address, ...]) -> str:
    out, (username, password, fingerprint, _all_addresses) = Writer(), code.contact
    out.put(_SHORT, protocol())
    out.put(TABLES, code.table)
    out.put(NUMBERS, code.number)
    for lengths, text in ((_USERNAME_LENGTHS, username), (_PASSWORD_LENGTHS, password)):
        out.put(lengths, len(text))
        out.put_each(_ICE_CHARACTERS, text)
    out.put_each(BYTE, fingerprint)
    out.put(_ADDRESS_COUNTS, len(addresses))
    for kind, packed, port in addresses:
        out.put(list(_ADDRESS_BYTES), kind)
        out.put_each(BYTE, packed)
        out.put(_SHORT, port)
    return envelope.seal(envelope.Envelope(1, code.role, out.number)).upper()


def _take_contact(source: Reader) -> Contact:
    username, password = (
        "".join(source.take_each(_ICE_CHARACTERS, source.take(lengths)))
        for lengths in (_USERNAME_LENGTHS, _PASSWORD_LENGTHS)
    )
    fingerprint = bytes(source.take_each(BYTE, _FINGERPRINT_BYTES))
    addresses = [_take_address(source) for _ in range(source.take(_ADDRESS_COUNTS))]
    return Contact(username, password, fingerprint, tuple(addresses))


def _take_address(source: Reader) -> Address:
    kind = source.take(list(_ADDRESS_BYTES))
    return Address(kind, bytes(source.take_each(BYTE, _ADDRESS_BYTES[kind])), source.take(_SHORT))
