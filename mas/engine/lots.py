"""Shuffling and drawing lots, so that a seed gives the same result on every Python version.

Python promises a stable sequence from `random()` alone, not from `shuffle()` or `choice()`.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], dice: Random) -> list[Item]:
    return sorted(items, key=lambda _item: dice.random())


def one_of(items: Sequence[Item], dice: Random) -> Item:
    return items[int(dice.random() * len(items))]
