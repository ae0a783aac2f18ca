"""Frames and commands as JSON data, and back by their type annotations."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from mas.app.documents import unexpected

MAX_ITEMS = 1000
MAX_NUMBER = 1 << 56  # above every move

Read = Callable[[Any], Any]


def to_plain(value: object) -> object:
    """A record becomes `{"Name": [its fields]}`, and any other tuple a list."""
    if hasattr(value, "__match_args__"):
        fields = (getattr(value, name) for name in value.__match_args__)
        return {type(value).__name__: list(map(to_plain, fields))}
    return list(map(to_plain, value)) if isinstance(value, tuple) else value


def from_plain(kind: Any, data: object) -> Any:
    """The value of a type that the data stands for. Raises `BadDocument` if there is none."""
    return _reader(kind)(data)


def shape(kind: Any) -> str:
    """A text that is the same for two types if their values are written alike."""
    if len(cases := _cases(kind)) > 1:
        return "|".join(sorted(map(shape, cases)))
    if get_origin(kind) is Literal:
        return "|".join(sorted(map(repr, get_args(kind))))
    if get_origin(kind) is tuple:
        return f"[{','.join(map(shape, get_args(kind)))}]"
    if hasattr(kind, "__match_args__"):
        fields = (f"{name}:{shape(field)}" for name, field in get_type_hints(kind).items())
        return f"{kind.__name__}({','.join(fields)})"
    return repr(kind)


def _cases(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


@cache
def _reader(kind: Any) -> Read:
    """Annotations are slow to look through, so that is done once for each type."""
    words: set[str] = set()
    records: dict[str, tuple[type, Read]] = {}
    simple: set[type] = set()
    read_list = None
    for case in _cases(kind):
        if get_origin(case) is Literal:
            words.update(get_args(case))
        elif get_origin(case) is tuple:
            read_list = _list_reader(get_args(case))
        elif hasattr(case, "__match_args__"):
            records[case.__name__] = case, _list_reader(tuple(get_type_hints(case).values()))
        else:
            simple.add(case)

    def read(data: Any) -> Any:
        found = type(data)
        if found in simple and (found is not int or abs(data) < MAX_NUMBER):
            return data
        if found is str and data in words:
            return data
        if found is list and read_list:
            return read_list(data)
        if found is dict and len(data) == 1 and (name := next(iter(data))) in records:
            record, read_fields = records[name]
            return record(*read_fields(data[name]))
        raise unexpected("message", data)

    return read


def _list_reader(kinds: tuple[Any, ...]) -> Read:
    readers = [_reader(kind) for kind in kinds if kind is not ...]
    any_length = ... in kinds

    def read(data: Any) -> tuple[Any, ...]:
        if type(data) is list:
            if any_length and len(data) <= MAX_ITEMS:
                return tuple(map(readers[0], data))
            if len(data) == len(readers):
                return tuple([each(item) for each, item in zip(readers, data, strict=True)])
        raise unexpected("message", data)

    return read
