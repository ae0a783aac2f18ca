"""The second phase (slutspel): beat the top play or pick up, until one player is left."""

from mas.engine.cards import ACES, SUITS, is_run, lowest, suit_of
from mas.engine.errors import IllegalMove, Reason
from mas.engine.events import Cleared, Drew, Lost, PickedUp, Played, WentOut
from mas.engine.moves import CHANCE, DONE, PICKUP, refusal
from mas.engine.rules import Rules
from mas.engine.state import NOBODY, OVER, Play, State, cards_on


def plays_from(cards: int, runs: bool) -> list[int]:
    """Every play that can be made from these cards: each one alone and, if allowed, each run."""
    plays = []
    while cards:
        play = card = cards & -cards  # `lowest`, inlined: search spends its time here
        cards ^= card
        plays.append(play)
        while runs and not card & ACES and cards & (card := card << 1):
            play |= card
            plays.append(play)
    return plays


def beating_cards(hand: int, top: int, trump: int, trumping: str) -> int:
    """The cards of a hand that may be played on the top play."""
    above = top.bit_length()
    suit = (above - 1) // 13
    in_suit = hand & SUITS[suit]
    higher = in_suit >> above << above
    if suit == trump or (higher and trumping != "free") or (in_suit and trumping == "void"):
        return higher
    return higher | hand & SUITS[trump]


def split_pickup(table: tuple[Play, ...], rules: Rules) -> tuple[int, tuple[Play, ...]]:
    """The cards that a pickup would take, and the plays that it would leave."""
    from_top = rules.pickup == "top"
    plays = table[::-1] if from_top else table
    taken, count = plays[0][1], 1
    while rules.runs and count < len(plays) and is_run(taken | plays[count][1]):
        taken |= plays[count][1]
        count += 1
    return taken, table[:-count] if from_top else table[count:]


def legal_moves(state: State, among: int) -> list[int]:
    hand, rules = state.hands[state.turn], state.rules
    if not state.table:
        return plays_from(hand & among, rules.runs)
    beating = beating_cards(hand, state.table[-1][1], state.trump, rules.trumping)
    return [*plays_from(beating & among, rules.runs), PICKUP]


def why_not(state: State, move: int) -> IllegalMove:
    """Explain a move that is not among the legal ones, and whose cards are held."""
    if move == CHANCE:
        return refusal(Reason.STOCK_EMPTY)
    if move == DONE:
        return refusal(Reason.NOTHING_TO_ADD)
    if move == PICKUP:
        return refusal(Reason.LEADER_MUST_PLAY)
    if move.bit_count() > 1 and not state.rules.runs:
        return refusal(Reason.ONE_CARD_ONLY)
    if not is_run(move):
        return refusal(Reason.NOT_A_RUN)
    top = state.table[-1][1]
    if suit_of(move) == suit_of(top):
        return refusal(Reason.TOO_LOW, top)
    if suit_of(top) == state.trump:
        return refusal(Reason.ONLY_TRUMP_BEATS, top)
    if suit_of(move) != state.trump:
        return refusal(Reason.WRONG_SUIT, top)
    in_suit = state.hands[state.turn] & SUITS[suit_of(top)]
    if state.rules.trumping == "void":
        return refusal(Reason.HOLDS_SUIT, lowest(in_suit))
    higher = beating_cards(in_suit, top, state.trump, state.rules.trumping)
    return refusal(Reason.CAN_BEAT_IN_SUIT, lowest(higher))


def apply(state: State, move: int) -> None:
    seat, hands, log = state.turn, state.hands, state.log
    if move == PICKUP:
        taken, state.table = split_pickup(state.table, state.rules)
        hands[seat] |= taken
        if log is not None:
            log.append(PickedUp(seat, taken))
        state.turn = state.next_holder(seat + 1)
        return

    if not state.table:
        state.trick_size = state.holders()
    hands[seat] ^= move
    state.table += ((seat, move),)
    state.shown |= move
    if log is not None:
        log.append(Played(seat, move))
    if not hands[seat]:
        if log is not None:
            log.append(WentOut(seat))
        if end_if_decided(state):
            return

    # Plays only rise, so a suit can be completed by its ace alone.
    whole_suit = bool(move & ACES) and _completes_suit(state, move)
    if whole_suit or len(state.table) == state.trick_size:
        _clear(state, whole_suit)
        state.turn = state.next_holder(seat)
    else:
        state.turn = state.next_holder(seat + 1)


def end_if_decided(state: State) -> bool:
    """End the game if only one player holds cards."""
    if state.holders() > 1:
        return False
    state.phase, state.loser, state.turn = OVER, state.next_holder(0), NOBODY
    if state.log is not None:
        state.log.append(Lost(state.loser))
    return True


def _completes_suit(state: State, move: int) -> bool:
    suit = SUITS[suit_of(move)]
    return state.rules.runs and cards_on(state.table) & suit == suit


def _clear(state: State, whole_suit: bool) -> None:
    seat, cards = state.turn, cards_on(state.table)
    state.discards |= cards
    state.table = ()
    if state.log is not None:
        state.log.append(Cleared(seat, cards, whole_suit))
    if state.reserve and state.hands[seat]:
        state.hands[seat] |= state.reserve[0]
        state.reserve = state.reserve[1:]
        if state.log is not None:
            state.log.append(Drew(seat, 1))
