"""How long the table dwells on each thing, in seconds. Cards may still fly when it moves on."""

from typing import NamedTuple

from mas.engine import events as ev

_BETWEEN_CARDS, _LONGEST_SPREAD = 0.03, 0.6
_RECURRING = {"tie": 1.4, "suit": 1.6, "out": 1.4}  # moments
_ONCE_A_GAME = {"trump": 2.4, "skiten": 3.0, "away": 2.6, "mas": 1.8}
# How much of each flight is waited for, where flights overlap. Nobody needs to watch a draw.
_WATCHED: dict[type, float] = {
    ev.Played: 0.7,
    ev.Drew: 0,
    ev.KeptTrump: 0,
    ev.Took: 0.3,
    ev.Cleared: 0.3,
    ev.Tied: 0.3,
}


class Pace(NamedTuple):
    flight: float
    thinking: float  # before a bot moves
    reading: float  # a finished trick stays this long
    tempo: float  # scales the moments, and the spread of cards that fly together
    explaining: float  # scales instead the moments that come once a game, with much to read
    overlaps: bool

    def spread(self, cards: int) -> float:
        """From the first to the last of some cards that fly together."""
        return min(_BETWEEN_CARDS * (cards - 1), _LONGEST_SPREAD) * self.tempo

    def before(self, event: ev.Event, moment: str | None) -> float:
        """The time to read the table before an event's cards move."""
        if moment in _ONCE_A_GAME:
            return _ONCE_A_GAME[moment] * self.explaining
        if moment:
            return _RECURRING[moment] * self.tempo
        if isinstance(event, ev.PickedUp) and self.overlaps:  # they may only just have landed
            return self.thinking
        return self.reading if isinstance(event, ev.Took | ev.TookBack | ev.Cleared) else 0

    def after(self, event: ev.Event, cards: int) -> float:
        """The time from when an event's cards take off until the next thing."""
        if not cards:
            return 0
        share = _WATCHED.get(type(event), 1) if self.overlaps else 1
        return (self.flight + self.spread(cards)) * share


PACES = {
    "slow": Pace(flight=0.3, thinking=0.45, reading=0.85, tempo=1, explaining=1, overlaps=False),
    "normal": Pace(
        flight=0.24, thinking=0.13, reading=0.68, tempo=0.55, explaining=0.75, overlaps=True
    ),
    "fast": Pace(
        flight=0.16, thinking=0.06, reading=0.38, tempo=0.4, explaining=0.45, overlaps=True
    ),
}
