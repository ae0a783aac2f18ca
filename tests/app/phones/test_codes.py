"""Invitations and replies: small, forgiving, and clear about what is wrong with them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mas.app.phones import codes
from mas.app.phones.codes import BadCode, Code, read_code, write_code
from mas.app.phones.contact import contact_in, description_of
from mas.app.phones.invitations import read_reply, why_unreachable
from mas.app.sharing import envelope
from mas.app.sharing.envelope import INVITATION, REPLY
from mas.app.sharing.qr import qr_svg

SITE = "https://mas-card-game.example.com/games/"
NAME = "0b1c2d3e-4f50-4a6b-8c7d-0e1f2a3b4c5d.local"
CHROME, FIREFOX = ("a+/Z", "x/" * 12), ("0123abcd", "f" * 32)


def contact(*hosts, credentials=CHROME):
    lines = [
        f"a=ice-ufrag:{credentials[0]}",
        f"a=ice-pwd:{credentials[1]}",
        "a=fingerprint:sha-256 00:" + ":".join(["FE"] * 31),
        "a=candidate:9 1 tcp 1518280447 192.168.9.9 9 typ host tcptype active",
        *(f"a=candidate:0 1 UDP 2122252543 {host} 65535 typ host generation 0" for host in hosts),
    ]
    return contact_in("\r\n".join(lines))


INVITED = Code(INVITATION, 7, 9, contact("192.168.1.2"))


def test_a_description_is_rebuilt_with_the_likeliest_address_first():
    found = contact("2001:db8::1", "100.70.1.1", NAME, "::1", "192.168.43.1")
    assert [address.host for address in found.addresses] == [
        "192.168.43.1",
        "100.70.1.1",
        "2001:0db8:0000:0000:0000:0000:0000:0001",
        NAME,
        "0000:0000:0000:0000:0000:0000:0000:0001",
    ]
    assert contact_in(description_of(found, "offer")) == found


@pytest.mark.parametrize("credentials", [CHROME, FIREFOX])
def test_an_invitation_fits_version_8_however_many_addresses_there_are(credentials):
    many = contact(*["2001:db8::f"] * 9, "10.0.0.2", "192.168.1.2", credentials=credentials)
    fragment = write_code(Code(INVITATION, codes.TABLES[-1], codes.NUMBERS[-1], many))
    kept = read_code(SITE + fragment, INVITATION).contact
    assert kept == many._replace(addresses=many.addresses[: len(kept.addresses)])
    assert len(kept.addresses) >= 3 and len(SITE) == 40
    for code in (fragment[1:], "A" * (codes.MAX_LENGTH - 1)):
        modules = int(qr_svg(SITE + "#", code).split()[3]) - 8
        assert modules <= 17 + 4 * 8


def test_a_code_reads_the_same_after_a_trip_through_a_chat():
    text = write_code(INVITED)
    mangled = f"\ufeffJoin us: {SITE}?x=1{text[:50].lower()}\r\n {text[50:]}. Hurry!"
    assert read_code(mangled, INVITATION) == INVITED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("https://example.com/menu", "not a code for playing"),
        (envelope.seal(envelope.Envelope(1, "d", 5)), "not a code for playing"),
        (write_code(INVITED), "That is an invitation"),
        (write_code(INVITED._replace(role=REPLY))[:-9], "missing or changed"),
        (write_code(INVITED._replace(role=REPLY, table=8)), "another table"),
        (write_code(INVITED._replace(role=REPLY, number=8)), "is used"),
        (envelope.seal(envelope.Envelope(2, REPLY, 5)), "different releases"),
        (envelope.seal(envelope.Envelope(1, REPLY, codes.protocol() ^ 1)), "different releases"),
    ],
)
def test_a_reply_that_will_not_do_gets_its_cause(text, cause):
    with pytest.raises(BadCode, match=cause):
        read_reply(text, INVITED.table, [INVITED.number])


@pytest.mark.parametrize(
    ("hosts", "cause"),
    [
        (["192.168.1.77", "10.1.1.1"], "keeps phones apart"),
        (["192.168.2.2"], "different networks"),
        ([NAME], "can’t reach each other"),
    ],
)
def test_a_failed_connection_is_explained_by_the_addresses(hosts, cause):
    assert cause in str(why_unreachable(INVITED.contact, contact(*hosts)))


def _sealed(number):
    return envelope.seal(envelope.Envelope(1, REPLY, number << 16 | codes.protocol()))


_GOOD = envelope.find(write_code(INVITED)).number >> 16


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    st.text()
    | st.integers(0, 1 << 1200).map(_sealed)
    | st.integers(0, 700).map(lambda bit: _sealed(_GOOD ^ 1 << bit))
)
def test_any_text_is_refused_or_gives_a_description_with_nothing_smuggled_in(text):
    try:
        found = read_code(text, REPLY).contact
    except BadCode:
        return
    description = description_of(found, "answer")
    assert description.count("\n") == 14 + len(found.addresses)
    assert sorted(contact_in(description).addresses) == sorted(found.addresses)
