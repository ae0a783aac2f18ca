"""The days whose deal has been played, kept apart so that the start screen reads no results."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta

from mas.app.storage import progress
from mas.app.storage.saves import Saves

_PLAYED = "daily"


async def days_played(saves: Saves) -> set[date]:
    days = set()
    for text in await progress.done(saves, _PLAYED):
        with suppress(ValueError):  # an edited backup may hold anything
            days.add(date.fromisoformat(text))
    return days


async def note_played(saves: Saves, days: Iterable[date]) -> None:
    if new := set(days) - await days_played(saves):
        await progress.add(saves, _PLAYED, *map(str, new))


def days_in_a_row(played: Collection[date], today: date) -> int:
    """How many days running have been played. Today breaks no streak until it is over."""
    last = today if today in played else today - timedelta(1)
    count = 0
    while last - timedelta(count) in played:
        count += 1
    return count
