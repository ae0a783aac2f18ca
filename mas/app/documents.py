"""Versioned JSON as it is stored or imported, with limits. See docs/saves.md."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from mas.app.texts import N_
from mas.engine.errors import MasError, excerpt
from mas.engine.record import field

FORMAT = 1
MEGABYTE = 1_000_000
MAX_RECORD_BYTES = 5 * MEGABYTE

Document = dict[str, Any]


class BadDocument(MasError):
    """Stored or imported data that can't be used."""


class NewerDocument(BadDocument):
    """Data written by a later release, which this one must leave alone."""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise BadDocument(N_("The file is larger than {limit} MB"), limit=limit // MEGABYTE)


def parse(source: str | bytes) -> Any:
    """JSON from text, or from a file's bytes in any encoding that JSON allows."""
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        raise BadDocument(
            N_("This is not a Mas file, or it is damaged (line {line}, column {column})"),
            line=error.lineno,
            column=error.colno,
        ) from None
    except RecursionError:
        raise BadDocument(N_("The file is nested too deeply to be a Mas file")) from None
    except ValueError:
        raise BadDocument(N_("This is not a Mas file: it can’t be read as text")) from None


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
    return opened(parse(text))


def one_of(holder: Mapping[str, object], name: str, choices: Collection[object]) -> Any:
    """A field that must equal one of the choices, in type as well."""
    value = holder.get(name)
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise unexpected(name, value)
    return value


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
