"""Between the phases: the trump card is shown, piles become hands, and skiten is dealt."""

from mas.engine import shedding
from mas.engine.cards import RANKS, suit_of
from mas.engine.events import Skiten, TrumpShown, WentOut
from mas.engine.state import SHED, State

SKITEN_CARDS = sum(RANKS[:4])
SAFE_FROM_SKITEN = 5  # a hand of this many cards is not short


def begin_shedding(state: State) -> None:
    hands = state.hands
    for seat, pile in enumerate(state.piles):
        hands[seat] |= pile
        state.piles[seat] = 0
    hands[state.keeper] |= state.trump_card
    state.shown |= state.trump_card
    state.phase, state.trump = SHED, suit_of(state.trump_card)
    if state.log is not None:
        state.log.append(TrumpShown(state.keeper, state.trump_card))
    if state.rules.skiten:
        _deal_skiten(state)
    if state.log is not None:
        state.log.extend(WentOut(seat) for seat, hand in enumerate(hands) if not hand)
    if not shedding.end_if_decided(state):
        state.turn = next(seat for seat, hand in enumerate(hands) if hand & state.trump_card)


def _deal_skiten(state: State) -> None:
    hands = state.hands
    short = [
        seat
        for seat in state.clockwise(state.dealer + 1)
        if hands[seat].bit_count() < SAFE_FROM_SKITEN
    ]
    if not short:
        return
    given = [0 if seat in short else hand & SKITEN_CARDS for seat, hand in enumerate(hands)]
    received = [0] * len(hands)
    skiten = sum(given)
    for index, card in enumerate(card for card in state.deck if card & skiten):
        received[short[index % len(short)]] |= card
    for seat, hand in enumerate(hands):
        hands[seat] = hand & ~given[seat] | received[seat]
    state.shown |= skiten
    state.skiten = tuple(received)
    if skiten and state.log is not None:
        state.log.append(Skiten(tuple(given), state.skiten))
