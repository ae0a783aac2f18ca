"""A row of choices as one whole number, in which each choice is a digit with a base of its own."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

Option = TypeVar("Option")
BYTE = range(256)


class Writer:
    def __init__(self) -> None:
        self.number = 0
        self._weight = 1

    def put(self, options: Sequence[Option], chosen: Option) -> None:
        self.number += options.index(chosen) * self._weight
        self._weight *= len(options)

    def put_each(self, options: Sequence[Option], row: Iterable[Option]) -> None:
        for chosen in row:
            self.put(options, chosen)


class Reader:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, options: Sequence[Option]) -> Option:
        self.rest, index = divmod(self.rest, len(options))
        return options[index]

    def take_each(self, options: Sequence[Option], count: int) -> list[Option]:
        return [self.take(options) for _each in range(count)]
