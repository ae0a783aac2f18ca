"""The text of a link's fragment, made to survive chat apps: any case, any breaks, and a check."""

import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from mas.app.language.texts import N_
from mas.engine.errors import MasError

NEWEST = 2  # the latest version of the format
MAX_TEXT = 100_000
INVITATION, REPLY = "i", "r"  # the kinds that join phones; links.py has the others

_ALPHABET = "0123456789abcdefghijklmnopqrstuv"
_LENGTH_SIZE = 3
_CHECK_SIZE = 7
_HEAD = re.compile(r"mas([1-9][0-9]{0,2})([a-z])")
_NOISE = re.compile("[^a-z0-9]+")

CUT_SHORT = N_("This link has been cut short. Ask for it again, or copy all of it.")
NEWER = N_("This link comes from a newer version of Mas. Update to open it.")
DAMAGED = N_("This link has been changed or damaged on its way. Ask for it again.")


class BadLink(MasError):
    """Text that holds no link that can be opened."""


class Envelope(NamedTuple):
    version: int
    kind: str  # one letter
    number: int


def seal(envelope: Envelope) -> str:
    """The fragment, with its #."""
    body = _base32(envelope.number)
    text = f"mas{envelope.version}{envelope.kind}{_base32(len(body), _LENGTH_SIZE)}{body}"
    return f"#{text}{_check(text)}"


def find(text: str) -> Envelope:
    """The first whole link in a text."""
    if len(text) > MAX_TEXT:
        raise BadLink(N_("The text is longer than {limit} characters"), limit=MAX_TEXT)
    fault = BadLink(N_("There is no link to a Mas game in this text."))
    # Twice, because a link inside a redirecting link is encoded again.
    for fragment in unquote(unquote(text)).lower().split("#")[1:]:
        try:
            if envelope := _unseal(fragment):
                return envelope
        except BadLink as error:
            fault = error
    raise fault


def _unseal(fragment: str) -> Envelope | None:
    """Read what follows a #. Its stated length tells the link from the words after it."""
    text = _NOISE.sub("", fragment)
    first_word = _NOISE.split(fragment, maxsplit=1)[0]
    head = _HEAD.match(text)
    if not head:
        if first_word and "mas".startswith(first_word.rstrip("0123456789") or "#"):
            raise BadLink(CUT_SHORT)
        return None
    if int(head[1]) > NEWEST:
        raise BadLink(NEWER)
    body_start = end = head.end() + _LENGTH_SIZE
    try:
        end += int(text[head.end() : body_start], 32)
        if text[end : end + _CHECK_SIZE] == _check(text[:end]):
            return Envelope(int(head[1]), head[2], int(text[body_start:end], 32))
    except ValueError:
        pass  # a letter outside the alphabet, or none at all
    raise BadLink(CUT_SHORT if len(first_word) < end + _CHECK_SIZE else DAMAGED)


def _check(text: str) -> str:
    return _base32(zlib.crc32(text.encode()), _CHECK_SIZE)


def _base32(number: int, width: int = 1) -> str:
    places = range(0, max(number.bit_length(), 5 * width), 5)
    return "".join(_ALPHABET[number >> place & 31] for place in reversed(places))
