"""Frames and commands as JSON data, and back by their type annotations."""

from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from mas.app.documents import unexpected


def to_plain(value: object) -> object:
    """A record becomes `{"Name": [its fields]}`, and any other tuple a list."""
    if hasattr(value, "__match_args__"):
        fields = (getattr(value, name) for name in value.__match_args__)
        return {type(value).__name__: list(map(to_plain, fields))}
    return list(map(to_plain, value)) if isinstance(value, tuple) else value


def from_plain(kind: Any, data: object) -> Any:
    """The value of a type that the data stands for. Raises `BadDocument` if there is none."""
    is_union = get_origin(kind) in (Union, UnionType)
    for case in get_args(kind) if is_union else (kind,):
        origin, arguments = get_origin(case), get_args(case)
        if origin is Literal:
            if isinstance(data, str) and data in arguments:
                return data
        elif origin is tuple and isinstance(data, list):
            return _items(arguments[:1] * len(data) if ... in arguments else arguments, data)
        elif isinstance(data, dict):
            if hasattr(case, "__match_args__") and list(data) == [case.__name__]:
                return case(*_items(_field_types(case), data[case.__name__]))
        elif type(data) is case:
            return data
    raise unexpected("message", data)


@cache
def _field_types(record: type) -> tuple[Any, ...]:
    return tuple(get_type_hints(record).values())


def _items(kinds: tuple[Any, ...], data: object) -> tuple[Any, ...]:
    if not isinstance(data, list) or len(data) != len(kinds):
        raise unexpected("message", data)
    return tuple(map(from_plain, kinds, data))
