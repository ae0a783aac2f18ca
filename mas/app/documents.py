"""Versioned JSON as it is stored or imported, with limits. See docs/storage.md."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from mas.app.language.texts import N_
from mas.engine.errors import MasError, excerpt
from mas.engine.record import field

FORMAT = 1
MEGABYTE = 1_000_000
MAX_RECORD_BYTES = 5 * MEGABYTE
MAX_DEPTH = 32
MAX_CONTAINERS = 100_000  # each costs some twenty times its text in memory
MAX_VALUES = 150_000  # a backup has two for each game

_CHUNK = 1 << 16
_BRACKET = re.compile(r"[][{}]")

Document = dict[str, Any]


class BadDocument(MasError):
    """Stored or imported data that can't be used."""


class NewerDocument(BadDocument):
    """Data written by a later release, which this one must leave alone."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BadDocument(N_("The file is larger than {limit} MB"), limit=limit // MEGABYTE)


def parse_file(content: bytes) -> Any:
    """A file's JSON, in any encoding that JSON allows, with or without a byte order mark."""
    try:
        text = content.decode(json.detect_encoding(content))
    except (UnicodeDecodeError, LookupError):  # the page ships no codec for UTF-32
        raise BadDocument(N_("This is not a Mas file: it can’t be read as text")) from None
    if not text or text.isspace():
        raise BadDocument(N_("The file is empty"))
    return _parse(text, _FILE_DECODER)


def _parse(text: str, decoder: json.JSONDecoder) -> Any:
    _check_nesting(text)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        raise BadDocument(
            N_("This is not a Mas file, or it is damaged (line {line}, column {column})"),
            line=error.lineno,
            column=error.colno,
        ) from None
    except BadDocument:
        raise
    except ValueError:  # a number of thousands of digits
        raise BadDocument(N_("This is not Mas data")) from None


def _check_nesting(text: str) -> None:
    """The parser recurses, and overflowing WebAssembly's stack would kill the interpreter."""
    if len(text) < _CHUNK and text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth, brackets, values, in_string, escape = 0, 0, 0, 0, ""
    for start in range(0, len(text), _CHUNK):
        chunk = (escape + text[start : start + _CHUNK]).replace("\\\\", "__").replace('\\"', "__")
        escape = "\\" if chunk.endswith("\\") else ""
        pieces = chunk.split('"')
        structure = "".join(pieces[in_string::2])
        for bracket in _BRACKET.findall(structure):
            depth += 1 if bracket in "[{" else -1
            if depth > MAX_DEPTH:
                raise BadDocument(N_("The file is nested more than {limit} deep"), limit=MAX_DEPTH)
            if (brackets := brackets + 1) > 2 * MAX_CONTAINERS:
                raise BadDocument(
                    N_("The file has more than {limit} lists and objects"), limit=MAX_CONTAINERS
                )
            if depth <= 0:
                return  # the parser stops here too
        if (values := values + structure.count(",")) > MAX_VALUES:
            raise BadDocument(N_("The file has more than {limit} entries"), limit=MAX_VALUES)
        in_string = (in_string + len(pieces) - 1) % 2


def _without_repeats(pairs: list[tuple[str, Any]]) -> Document:
    """In an edited file, nobody can tell which of two values for one name is meant."""
    fields: Document = {}
    for name, value in pairs:
        if fields.setdefault(name, value) is not value and fields[name] != value:
            raise BadDocument(N_("“{name}” has two different values"), name=excerpt(name))
    return fields


_FILE_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
_STORED_DECODER = json.JSONDecoder()


def dump(document: Document) -> str:
    return json.dumps({"format": FORMAT, **document}, separators=(",", ":"))


def opened(value: object) -> Document:
    """Check that a parsed value is a document in a format that this release reads."""
    if not isinstance(value, dict):
        raise BadDocument(N_("This is not Mas data"))
    version = field(value, "format", int)
    if version > FORMAT:
        raise NewerDocument(N_("This comes from a newer version of Mas; update to open it"))
    if version < 1:
        raise unexpected("format", version)
    return value


def load(text: str) -> Document:
    return opened(_parse(text, _STORED_DECODER))


def changed(before: Document, after: Document) -> Document:
    """The fields to replace. Writing no others keeps what a later release has stored."""
    return {name: value for name, value in after.items() if value != before[name]}


def one_of(holder: Mapping[str, object], name: str, choices: Collection[object]) -> Any:
    """A field that must equal one of the choices, in type as well."""
    value = holder.get(name)
    for choice in choices:
        if type(value) is type(choice) and value == choice:
            return value
    raise unexpected(name, value)


def short_text(holder: Mapping[str, object], name: str, limit: int) -> str:
    text: str = field(holder, name, str)
    if len(text) > limit:
        raise BadDocument(N_("“{name}” is longer than {limit} characters"), name=name, limit=limit)
    return text


def number(holder: Mapping[str, object], name: str, below: int) -> int:
    value: int = field(holder, name, int)
    if not 0 <= value < below:
        raise unexpected(name, value)
    return value


def numbers(holder: Mapping[str, object], name: str, below: int) -> list[int]:
    return [number({name: value}, name, below) for value in field(holder, name, list)]


def unexpected(name: str, value: object) -> BadDocument:
    return BadDocument(N_("“{name}” can’t be “{value}”"), name=name, value=excerpt(value))
