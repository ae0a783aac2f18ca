"""What each strategy lesson's rule is worth to `simple`: `python -m mas.tools.coaching.advice`."""

import random
from collections.abc import Callable
from math import sqrt
from statistics import fmean, stdev

import click

from mas.app.coaching.reasons.trial import HIGH, LOW
from mas.bots.runs import count_runs
from mas.bots.simple import simple_move
from mas.engine import core
from mas.engine.cards import DECK, SUITS, rank_of, split_runs
from mas.engine.game import Game
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.rng import choice
from mas.engine.shedding import split_pickup
from mas.engine.state import OVER, State, cards_on
from mas.engine.transition import SAFE_FROM_SKITEN
from mas.engine.view import View, view_of
from mas.tools.arena.baselines import quick_simple_move

_NOISE = 0.02  # the share of random moves, which break `simple`'s loops
_NINETEEN_IN_TWENTY = 1.96  # standard errors

Rule = Callable[[View, int], int | None]  # a move to make instead of the plain one


def collects(view: View, plain: int) -> int | None:
    """No low tricks, a high pair before a low card, and good tricks until the pile has five."""
    if view.trump is not None or DONE in view.legal_moves:
        return None
    stake, plays = cards_on(view.table), view.table[view.round_start :]
    best = max((rank_of(cards) for _seat, cards in plays), default=-1)
    higher = [move for move in view.legal_moves if move & DECK and rank_of(move) > best]
    pairs = [move for move in higher if move & HIGH and move.bit_count() > 1]
    fights = stake & HIGH and view.piles[view.seat].bit_count() < SAFE_FROM_SKITEN
    if plays and stake & LOW and plain in higher and CHANCE in view.legal_moves and not fights:
        return CHANCE
    if pairs and plain & LOW:
        return simple_move(pairs, None)
    return simple_move(higher, None) if higher and fights else None


def picks_up(view: View, plain: int) -> int | None:
    """Rather than spend a trump, pick up what fits; before clearing, only what joins two runs."""
    hand = view.known[view.seat]
    if view.trump is None or not view.table or not plain & SUITS[view.trump] or plain == hand:
        return None
    taken, _left = split_pickup(view.table, view.rules)
    runs_saved = count_runs(hand) - count_runs(hand | taken)
    state = view.determinize()
    if len(view.table) + 1 == view.trick_size:
        is_welcome = runs_saved > 0 and state.holders() == 2
    else:
        is_welcome = runs_saved >= 0
    after = core.after(state, PICKUP)
    return PICKUP if is_welcome and after.hands[after.turn] not in core.legal_moves(after) else None


def ends(view: View, plain: int) -> int | None:
    """Against one player, stop them going out, and of two plays left lead the unbeatable one."""
    hand = view.known[view.seat]
    if view.trump is None or plain == hand or (state := view.determinize()).holders() > 2:
        return None
    theirs = state.hands[state.next_holder(view.seat + 1)]

    def answers(move: int) -> list[int]:
        after = core.after(state, move)
        return core.legal_moves(after) if after.table else []

    plays = [move for move in view.legal_moves if move != PICKUP]
    if theirs in answers(plain):
        blocks = [move for move in plays if theirs not in answers(move)]
        return simple_move(blocks, view.trump) if blocks else None
    if view.table or count_runs(hand) != 2:
        return None
    return next((run for run in split_runs(hand) if answers(run) == [PICKUP]), None)


RULES = (collects, picks_up, ends)


def loss_rate(rule: Rule, seats: int, deals: int) -> tuple[float, float]:
    """With its 95% margin. The rule has each deal from every seat, which cancels the cards."""
    rates = []
    for deal in range(deals):
        game = Game.new("mas", seats, seed=f"advised {deal}")
        start = game.start.first_state(game.rules)
        rates.append(fmean(_loses(rule, seat, start.copy(), deal) for seat in range(seats)))
    return fmean(rates), _NINETEEN_IN_TWENTY * stdev(rates) / sqrt(deals)


def _loses(rule: Rule, seat: int, state: State, seed: int) -> bool:
    dice = random.Random(seed)
    while state.phase != OVER:
        move = quick_simple_move(state)
        if dice.random() < _NOISE:
            move = choice(core.legal_moves(state), dice)
        elif state.turn == seat:
            move = rule(view_of(state, seat), move) or move
        core.apply(state, move)
    return state.loser == seat


@click.command()
@click.option("--deals", type=click.IntRange(2), default=3000, show_default=True)
def main(deals: int) -> None:
    """How often `simple` becomes mas with each rule, against `simple` at two to four seats."""
    for rule in RULES:
        rates = (loss_rate(rule, seats, deals) for seats in (2, 3, 4))
        click.echo(f"{rule.__name__:9}" + "".join(f"{r:8.1%} ±{margin:.1%}" for r, margin in rates))


if __name__ == "__main__":
    main()
