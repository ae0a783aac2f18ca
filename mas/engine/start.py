"""The two ways a game can start: from a shuffled deck, or from a lead of the shedding phase."""

from dataclasses import dataclass

from mas.engine import collecting
from mas.engine.cards import DECK
from mas.engine.rules import Rules
from mas.engine.state import SHED, State

HAND_SIZE = 3


@dataclass(frozen=True, slots=True)
class Deal:
    players: int
    dealer: int
    deck: tuple[int, ...]  # top first

    def first_state(self, rules: Rules) -> State:
        dealt = HAND_SIZE * self.players
        hands = [0] * self.players
        for index, card in enumerate(self.deck[:dealt]):
            hands[(self.dealer + 1 + index) % self.players] |= card
        state = State(rules, hands, self.dealer)
        state.deck = self.deck
        state.reserve = self.deck[dealt : dealt + rules.reserve]
        state.stock = self.deck[dealt + rules.reserve :]
        state.log = []
        collecting.begin(state)
        return state


@dataclass(frozen=True, slots=True)
class Position:
    trump: int
    lead: int
    hands: tuple[int, ...]

    def first_state(self, rules: Rules) -> State:
        state = State(rules, list(self.hands))
        state.phase, state.trump, state.turn = SHED, self.trump, self.lead
        state.shown = state.discards = DECK & ~sum(self.hands)
        state.log = []
        return state
