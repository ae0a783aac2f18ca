"""The host's end of joining: which reply fits which invitation, and why a connection failed."""

from collections.abc import Collection

from mas.app.language.texts import N_
from mas.app.phones.codes import BadCode, Code, read_code
from mas.app.phones.contact import Contact, on_same_network
from mas.app.sharing.envelope import REPLY

_OTHER_TABLE = N_("That reply is for another table. Let the guest scan the code on this phone.")
_USED = N_("Each invitation works once, and that one is used. Let the guest scan the new code.")
UNREACHABLE = {
    False: N_(
        "The phones are on different networks. "
        "Put both on the same Wi-Fi or hotspot, and scan again."
    ),
    True: N_(
        "This network keeps phones apart, as guest and hotel networks often do. "
        "Turn on one phone’s hotspot, put the others on it, and scan again."
    ),
    None: N_(
        "The phones can’t reach each other. Put both on the same Wi-Fi or hotspot, "
        "allow the camera and the local network, and scan again."
    ),
}


def read_reply(text: str, table: int, unused: Collection[int]) -> Code:
    """The reply to one of a table's invitations, which are given by number. Raises `BadCode`."""
    reply = read_code(text, REPLY)
    if reply.table != table:
        raise BadCode(_OTHER_TABLE)
    if reply.number not in unused:
        raise BadCode(_USED)
    return reply


def why_unreachable(host: Contact, guest: Contact) -> BadCode:
    return BadCode(UNREACHABLE[on_same_network(host, guest)])
