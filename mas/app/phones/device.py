"""What a host or a guest needs of the phone that it runs on."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from mas.app.phones.link import Clock
from mas.app.settings import Settings
from mas.app.slices import Breathe
from mas.app.storage.saves import Saves


class Device(NamedTuple):
    saves: Saves
    settings: Callable[[], Settings]
    clock: Clock
    breathe: Breathe
    run: Callable[[Awaitable[object]], "asyncio.Future[Any]"]  # in the background
    changed: Callable[[], None]  # there is something new to show, other than a frame
