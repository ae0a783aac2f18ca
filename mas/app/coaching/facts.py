"""What can be said for a move. `reasons.py` finds the facts that hold."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from mas.app.seats import Player
from mas.app.texts import N_, _
from mas.app.words import cards_text, suit_name
from mas.engine.cards import suit_of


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


class Reason(NamedTuple):
    fact: Fact
    cards: int = 0
    seat: int = 0

    def text(self, players: Sequence[Player]) -> str:
        return _(self.fact.value).format(
            cards=cards_text(self.cards),
            suit=suit_name(suit_of(self.cards)),
            name=players[self.seat].name,
        )
