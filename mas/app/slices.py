"""Running work that pauses now and then, and returns its result at the end."""

from collections.abc import Generator, Iterator
from typing import TypeVar

from mas.app.opponents import Breathe, last_answer

Result = TypeVar("Result")


def finish(work: Generator[None, None, Result]) -> Result:
    """All at once."""
    results: list[Result] = []
    for _ in _keeping(work, results):
        pass
    return results[0]


async def result_of(work: Generator[None, None, Result], breathe: Breathe) -> Result:
    """In slices, between which the page stays alive."""
    results: list[Result] = []
    await last_answer(_keeping(work, results), breathe)
    return results[0]


def _keeping(work: Generator[None, None, Result], results: list[Result]) -> Iterator[None]:
    yield
    results.append((yield from work))
