"""The compiler's settings, and the operations on integers that it lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic

from mas.engine.cards import ACES

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # an element of a structured array, whose fields read as attributes
Array = Any

# Numba compiles a function afresh for each type of integer and each constant that it is given.
int64 = cast(Callable[[int], int], np.int64)


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


def _instruction(definition: Callable[..., Any]) -> Callable[[int], int]:
    return cast(Callable[[int], int], intrinsic(definition))


@_instruction
def bit_count(_typing: Any, _bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), emit


@_instruction
def bit_length(_typing: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(numba.boolean, False))
        return builder.sub(context.get_constant(numba.int64, 64), zeros)

    return numba.int64(numba.int64), emit


@compiled
def rank_of(cards: int) -> int:
    return int((bit_length(cards) - 1) % 13)


@compiled
def suit_mask(suit: int) -> int:
    return 0x1FFF << 13 * suit


@compiled
def rank_mask(rank: int) -> int:
    return ACES >> 12 - rank


@compiled
def successors(cards: int) -> int:
    return (cards & ~ACES) << 1


@compiled
def count_plays(cards: int, runs: bool) -> int:
    return int(bit_count(cards & ~successors(cards) if runs else cards))
