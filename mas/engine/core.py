"""The rules as functions of a state, shared by `Game` and by the bots' search."""

from mas.engine import collecting, shedding
from mas.engine.cards import DECK
from mas.engine.errors import IllegalMove, Reason, UnreadableMove, excerpt
from mas.engine.moves import CHANCE, DONE, PICKUP, refusal
from mas.engine.state import COLLECT, OVER, SHED, State


def legal_moves(state: State, among: int = DECK) -> list[int]:
    """Moves with other cards than those `among` may be left out, which is quicker."""
    if state.phase == SHED:
        return shedding.legal_moves(state, among)
    return collecting.legal_moves(state, among) if state.phase == COLLECT else []


def apply(state: State, move: int) -> None:
    """Make a move that is known to be legal."""
    if state.phase == SHED:
        shedding.apply(state, move)
    else:
        collecting.apply(state, move)


def after(state: State, move: int) -> State:
    """A copy of the state, with a legal move made."""
    state = state.copy()
    apply(state, move)
    return state


def why_illegal(state: State, move: int) -> IllegalMove | None:
    """Why a move can't be made, or None. The list of legal moves alone decides that."""
    if move in legal_moves(state):
        return None
    if not (0 < move <= DECK or move in (CHANCE, DONE, PICKUP)):
        return UnreadableMove(Reason.UNREADABLE, text=excerpt(int(move)))
    if state.phase == OVER:
        return refusal(Reason.GAME_OVER)
    if missing := move & DECK & ~state.hands[state.turn]:
        return refusal(Reason.NOT_HELD, missing)
    why_not = shedding.why_not if state.phase == SHED else collecting.why_not
    return why_not(state, move)
