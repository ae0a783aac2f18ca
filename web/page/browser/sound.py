"""Quiet sounds of paper and plucked wood, synthesised with Web Audio.

Each sound is rendered once, the first time it is asked for, so playing it again takes one node.
Where audio is missing or refused, everything here does nothing.
"""

import asyncio
from array import array
from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

_RATE = 44100
_LINGER = 3.0  # seconds awake after a sound, so that a run of moves needs one wake-up
_TOO_LATE = 0.4  # seconds after which a sound no longer belongs to what is on screen


class Stroke(NamedTuple):
    """A tone, or with `paper` a band of noise, that rises quickly and dies away."""

    start: float
    length: float
    hertz: float
    level: float
    paper: bool = False


def _swish(start: float, length: float, hertz: float, level: float = 0.22) -> list[Stroke]:
    return [Stroke(start, length, hertz, level, paper=True)]


def _tune(*notes: int, step: float = 0.1, ring: float = 0.6, level: float = 0.09) -> list[Stroke]:
    """MIDI notes, each with a short overtone like a wooden bar's."""
    return [
        Stroke(index * step, ring / partial, 440 * 2 ** ((note - 69) / 12) * partial, gain)
        for index, note in enumerate(notes)
        for partial, gain in ((1, level), (4, level / 6))
    ]


_SOUNDS = {
    "deal": [Stroke(card * 0.065, 0.08, 2400 + card % 3 * 400, 0.18, True) for card in range(6)],
    "play": [*_swish(0, 0.08, 1700, 0.3), Stroke(0.01, 0.08, 190, 0.1)],
    "draw": _swish(0, 0.16, 3200, 0.13),
    "take": _swish(0, 0.24, 1300) + _tune(69, 74, step=0.07, ring=0.25, level=0.04),
    "pickup": _swish(0, 0.2, 1000) + _tune(62, 57, step=0.09, ring=0.3, level=0.06),
    "clear": _swish(0, 0.2, 2400, 0.16) + _swish(0.07, 0.34, 1200),
    "tie": _tune(74, 74, step=0.13, ring=0.35),
    "trump": _tune(62, 69, 74, 78, ring=0.9),
    "skiten": _tune(65, 64, 62, 57, step=0.12, ring=0.35),
    "suit": _tune(62, 64, 66, 69, 71, 74, 78, 81, step=0.055, level=0.07),
    "out": _tune(69, 74, 78, 81, 86, step=0.09, ring=0.8, level=0.08),
    "away": _tune(62, 66, 69, 74, 69, 74, 78, 81, 86, step=0.085, ring=0.9, level=0.08),
    "mas": _tune(69, 65, 64, 61, 62, step=0.2, ring=0.8),
    "refuse": _tune(55, 53, step=0.08, ring=0.14),
    "turn": _tune(81, ring=0.5, level=0.05),
    "select": _swish(0, 0.04, 3600, 0.13),
}


def _duration(name: str) -> float:
    return max(stroke.start + stroke.length for stroke in _SOUNDS[name])


@cache
def _noise() -> Any:
    """A short loop of white noise, as a Float32Array."""
    random = Random(0).random
    return to_js(array("f", [random() * 2 - 1 for _ in range(_RATE // 10)]))


def _source(studio: Any, stroke: Stroke) -> Any:
    if not stroke.paper:
        tone = studio.createOscillator()
        tone.frequency.value = stroke.hertz
        tone.start(stroke.start)
        return tone
    noise = studio.createBufferSource()
    buffer = studio.createBuffer(1, _noise().length, _RATE)
    buffer.copyToChannel(_noise(), 0)
    noise.buffer = buffer
    noise.loop = True
    noise.start(stroke.start)
    band = studio.createBiquadFilter()
    band.type = "bandpass"
    band.frequency.value = stroke.hertz
    return noise.connect(band)


def _record(name: str) -> Any:
    """A future of the sound's AudioBuffer."""
    studio = window.OfflineAudioContext.new(1, int(_duration(name) * _RATE), _RATE)
    for stroke in _SOUNDS[name]:
        envelope = studio.createGain()
        gain = envelope.gain
        attack = stroke.length / 5 if stroke.paper else 0.005
        gain.setValueAtTime(0, stroke.start)
        gain.linearRampToValueAtTime(stroke.level, stroke.start + attack)
        gain.exponentialRampToValueAtTime(stroke.level / 200, stroke.start + stroke.length)
        gain.setValueAtTime(0, stroke.start + stroke.length)
        _source(studio, stroke).connect(envelope).connect(studio.destination)
    return studio.startRendering()


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._recordings: dict[str, Any] = {}
        self._quiet_at = 0.0
        self._sleep: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Future[None]] = set()

    def prepare(self) -> None:
        """The browser waits for the audio device here, so this is best not done in a tap."""
        if self._context is None and hasattr(window, "AudioContext"):
            with suppress(JsException):
                self._context = window.AudioContext.new()
                self._suspend_after(_LINGER)

    def unlock(self) -> None:
        """Call on a click or a key: browsers start audio only then."""
        self.prepare()
        if self._context is not None and self._context.state != "running":
            self._start(self._context.resume())
            self._suspend_after(_LINGER)

    def play(self, name: str) -> None:
        if self._context is None:
            return
        deadline = monotonic() + _TOO_LATE
        self._quiet_at = max(self._quiet_at, deadline + _duration(name))
        if name in self._recordings and self._context.state == "running":
            self._emit(name)
        else:
            self._start(self._emit_when_ready(name, deadline))
        self._suspend_after(_LINGER)

    def rest(self) -> None:
        """Stop the audio thread once the last sound has rung out; `play` wakes it."""
        if self._context is not None:
            self._suspend_after(0)

    async def _emit_when_ready(self, name: str, deadline: float) -> None:
        await self._context.resume()
        if name not in self._recordings:
            self._recordings[name] = await _record(name)
        if monotonic() < deadline:
            self._emit(name)

    def _emit(self, name: str) -> None:
        source = self._context.createBufferSource()
        source.buffer = self._recordings[name]
        source.connect(self._context.destination)
        source.start()

    def _suspend_after(self, silence: float) -> None:
        if self._sleep:
            self._sleep.cancel()
        self._sleep = asyncio.get_event_loop().call_later(
            max(0, self._quiet_at - monotonic()) + silence,
            lambda: self._start(self._context.suspend()),
        )

    def _start(self, job: Awaitable[None]) -> None:
        async def quietly() -> None:
            with suppress(JsException):
                await job

        task = asyncio.ensure_future(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
