"""Shuffling and choosing at random, so that a seed gives the same result on every Python version.

Python promises a stable sequence from `random()` alone, not from `shuffle()` or `choice()`.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    return sorted(items, key=lambda _item: rng.random())


def choice(items: Sequence[Item], rng: Random) -> Item:
    return items[int(rng.random() * len(items))]
