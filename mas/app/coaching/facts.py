"""What can be said for a move. `reasons.py` finds the facts that hold."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from mas.app.language.texts import N_
from mas.app.play.narration import reason_text
from mas.app.seats import Player


class Fact(Enum):
    ONLY_MOVE = N_("There is no other move.")

    TAKES_HIGH = N_("Takes the trick, with {cards} in it.")
    ESCAPES_SKITEN = N_("Takes the trick, which makes the pile safe from skiten.")
    TAKES = N_("Takes the trick.")
    DODGES_LOW = N_("Lets {name} take the trick, with {cards} in it.")
    TIES = N_("Makes a tie, and the trick is played for again.")
    MATCHES = N_("Matches {cards}, as the rules demand.")
    CONTENDS = N_("Is the highest so far, in a trick with {cards}.")
    TOP_RANK = N_("Nobody can play a higher card.")
    DUMPS_LOW = N_("Puts the lowest card at stake, and keeps {cards}.")
    STAYS_UNDER = N_("Stays below {cards}.")
    SPARES_HAND = N_("Saves {cards} for a later trick.")
    DRAWS = N_("Draws more new cards than a single card would.")
    KEEPS = N_("Keeps {cards} in hand.")
    EMPTIES_HAND = N_("Plays the whole hand.")

    GOES_OUT = N_("Gets rid of the last cards: out and safe.")
    WHOLE_SUIT = N_("Completes a whole suit, which clears the table.")
    BLOCKS = N_("{name} is one play from going out, and can’t beat it.")
    UNBEATEN = N_("{name} can’t beat it, and must pick up.")
    CLEARS_CHEAPLY = N_("The cheapest card that clears the table and takes the lead.")
    CLEARS = N_("Clears the table and takes the lead.")
    DRAWS_TRUMP = N_("{name} must spend a trump on it, or pick up.")
    WHOLE_RUN = N_("Gets rid of a whole run in one play.")
    KEEPS_RUN = N_("Keeps the run {cards} whole.")
    LAST_OF_SUIT = N_("Leaves no {suit} in hand.")
    CHEAPEST = N_("The cheapest way to beat {cards}.")
    LOWEST = N_("Gets rid of the lowest card that is not a trump.")
    ONLY_TRUMPS = N_("Nothing but a trump beats {cards}.")
    SAVES_TRUMPS = N_("Saves the trumps.")
    BUILDS_RUN = N_("Makes the run {cards}, which goes in one play.")
    GAINS_TRUMP = N_("Wins {cards}, a trump for later.")
    UNCOVERS = N_("Leaves {cards} on top, which {name} can’t beat.")
    SAVES = N_("Saves {cards} for later.")


# For a review of somebody else's move.
_SAID_OF_YOU = {
    Fact.DODGES_LOW: N_("Lets you take the trick, with {cards} in it."),
    Fact.BLOCKS: N_("You are one play from going out, and can’t beat it."),
    Fact.UNBEATEN: N_("You can’t beat it, and must pick up."),
    Fact.DRAWS_TRUMP: N_("You must spend a trump on it, or pick up."),
    Fact.UNCOVERS: N_("Leaves {cards} on top, which you can’t beat."),
}


class Reason(NamedTuple):
    fact: Fact
    cards: int = 0
    seat: int = 0

    def text(self, players: Sequence[Player]) -> str:
        player = players[self.seat]
        reason = (player.is_you and _SAID_OF_YOU.get(self.fact)) or self.fact.value
        return reason_text(reason, self.cards, player)
