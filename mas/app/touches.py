"""Whether a touch counts. It acts only on what had been there to see when the finger came down."""

from collections.abc import Callable, Collection, Hashable
from math import dist, inf
from typing import NamedTuple

SEEN_AFTER = 0.25  # seconds; nobody reacts to something new sooner than this
DOUBLE_TAP = 0.9  # seconds from lifting a finger, in which it may come down again unmeant
SAME_SPOT = 30  # pixels


class Arrival(NamedTuple):
    time: float
    expected: bool  # the direct answer to a tap, such as Play for a selected card

    def was_seen(self, time: float) -> bool:
        return time >= self.time + (0 if self.expected else SEEN_AFTER)


class Press(NamedTuple):
    control: Hashable  # None beside every control
    label: str
    spot: tuple[float, float]
    time: float


class Touches:
    def __init__(self) -> None:
        self._arrivals: dict[Hashable, Arrival] = {}
        self.last = Press(None, "", (inf, inf), -inf)
        self._lifted = -inf
        self._seen = self._counts = False  # of the last press

    def shown(self, controls: Collection[Hashable], time: float, *, expected: bool) -> None:
        """These are all the controls that can be used now."""
        new = Arrival(time, expected)
        self._arrivals = {control: self._arrivals.get(control, new) for control in controls}

    def press(self, press: Press, *, covers_last_spot: Callable[[], bool]) -> None:
        last, arrival = self.last, self._arrivals.get(press.control, Arrival(inf, False))
        self._counts = seen = arrival.was_seen(press.time)
        if press.time - self._lifted < DOUBLE_TAP and dist(press.spot, last.spot) < SAME_SPOT:
            # The second half of a double tap was aimed when the first half was.
            self._counts = arrival.was_seen(last.time)
            if covers_last_spot():
                unchanged = self._seen and press.label == last.label
                self._counts = seen and unchanged and (self._counts or arrival.expected)
        self.last, self._lifted, self._seen = press, press.time, seen

    def lift(self, time: float) -> None:
        self._lifted = time

    def spend(self) -> None:
        """The last press has done its one thing."""
        self._counts = False

    def counts_for(self, control: Hashable) -> bool:
        """Whether the last press chose this control, which has not been away since."""
        return self._counts and control == self.last.control and self.was_there(control)

    def was_there(self, control: Hashable, time: float | None = None) -> bool:
        """Whether a control has been in sight since some time, by default the last press."""
        arrival = self._arrivals.get(control)
        return arrival is not None and arrival.was_seen(self.last.time if time is None else time)
