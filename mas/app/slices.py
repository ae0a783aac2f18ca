"""Running long work, written as a generator, in slices between which the page stays alive."""

import time
from collections.abc import Awaitable, Callable, Generator, Iterator
from math import inf
from typing import TypeVar, cast

SLICE_SECONDS = 0.011  # what a frame at 60 Hz has room for, with one more step and the painting

Result = TypeVar("Result")
Breathe = Callable[[], Awaitable[object]]  # lets the page paint and take taps


async def last_answer(answers: Iterator[Result], breathe: Breathe, limit: float = inf) -> Result:
    """Run a search that yields ever better answers, to its end or for `limit` seconds of work."""
    worked, since = 0.0, time.monotonic()
    best = next(answers)
    for best in answers:  # noqa: B007 (the last one is the result)
        # Count work, not waiting: a page in the background gets few slices.
        if (elapsed := time.monotonic() - since) >= SLICE_SECONDS:
            worked += elapsed
            if worked >= limit:
                break
            await breathe()
            since = time.monotonic()
    return best


async def result_of(work: Generator[None, None, Result], breathe: Breathe) -> Result:
    """Run work that returns its result at the end."""
    return cast(Result, await last_answer(_ending_in_result(work), breathe))


def finish(work: Generator[None, None, Result]) -> Result:
    """The same, all at once."""
    *_steps, result = _ending_in_result(work)
    return cast(Result, result)


def _ending_in_result(work: Generator[None, None, Result]) -> Iterator[Result | None]:
    yield (yield from work)
