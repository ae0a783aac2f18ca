"""How the players take what happens: a face, and now and then a bot's remark.

It hears nothing but events, which are public, so no face can give a card away.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mas.app.language.texts import N_
from mas.app.seats import Player
from mas.engine import events as ev
from mas.engine.cards import is_run

_LONG_RUN = _BIG_PICKUP = 4
_QUIET_PLAYS = 20  # after a remark; only the mas gets a word in sooner
_VOICE_AGES = 4  # faces go from young to old, and this many share a voice

_MOODS = {"skiten": "glum", "run": "smug", "pickup": "shocked", "out": "glad", "mas": "glum"}
# For each occasion, two remarks each for the young, the grown and the old.
_REMARKS = {
    "skiten": (
        (N_("Ew, not those!"), N_("That’s so unfair!")),
        (N_("Oh, thanks a lot."), N_("Just what I needed.")),
        (N_("I have had worse."), N_("Small cards, big plans.")),
    ),
    "run": (
        (N_("Look at this!"), N_("Ta-da!")),
        (N_("All in a row."), N_("There you go!")),
        (N_("I was saving those."), N_("Neat and tidy.")),
    ),
    "pickup": (
        (N_("All of them?!"), N_("My hands are too small!")),
        (N_("Oh dear."), N_("That’s a handful.")),
        (N_("They will come in handy."), N_("Well, I never.")),
    ),
    "out": (
        (N_("Yes! I’m out!"), N_("Bye-bye!")),
        (N_("Phew!"), N_("Thanks for the game!")),
        (N_("Time for coffee."), N_("That’s how it’s done.")),
    ),
    "mas": (
        (N_("Nooo!"), N_("One more game!")),
        (N_("Typical."), N_("Next time, then.")),
        (N_("Who shuffled these?"), N_("Hand me the hat, then.")),
    ),
}


class Remark(NamedTuple):
    seat: int
    text: str  # untranslated


class Banter:
    def __init__(self) -> None:
        self.moods: dict[int, str] = {}  # by seat; a mood lasts until its next move
        self._plays = 0
        self._quiet_until = 0

    def hear(self, event: ev.Event, players: Sequence[Player]) -> Remark | None:
        if isinstance(event, ev.Played | ev.PickedUp):
            self._plays += 1
            self.moods.pop(event.seat, None)
        occasion, seats = _occasion(event)
        if not seats:
            return None
        self.moods |= dict.fromkeys(seats, _MOODS[occasion])
        bot = next((players[seat] for seat in seats if players[seat].level), None)
        if bot is None or (self._plays < self._quiet_until and occasion != "mas"):
            return None
        self._quiet_until = self._plays + _QUIET_PLAYS
        remarks = _REMARKS[occasion][(bot.face or 0) // _VOICE_AGES]
        return Remark(bot.seat, remarks[self._plays % len(remarks)])


def _occasion(event: ev.Event) -> tuple[str, list[int]]:
    match event:
        case ev.Skiten():
            return "skiten", event.receivers
        case ev.Played(seat, cards) if cards.bit_count() >= _LONG_RUN and is_run(cards):
            return "run", [seat]
        case ev.PickedUp(seat, cards) if cards.bit_count() >= _BIG_PICKUP:
            return "pickup", [seat]
        case ev.WentOut(seat):
            return "out", [seat]
        case ev.Lost(seat):
            return "mas", [seat]
    return "", []
