"""Deal endings at random, keep those with one surprising winning lead, and order them.

Run `python -m mas.tools.coaching.make_puzzles`. It rewrites the app's data file.
"""

import math
import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from mas.app.puzzles import collection
from mas.app.puzzles.collection import PLAYER, Puzzle
from mas.app.puzzles.referee import Referee, obvious_move, open_state
from mas.app.slices import finish
from mas.bots.habits import rule_of_thumb
from mas.engine import core
from mas.engine.cards import SUIT_LETTERS, SUITS, each, write_cards
from mas.engine.rng import choice, shuffled
from mas.engine.state import OVER

_SIZES = range(5, 17)  # cards in both hands together
_VARIANTS = {"mas": 5, "mjolnarmatte": 1}  # puzzles of each size
_TRAP = 2.0  # a turn at which the obvious move loses counts as this many bits
_RANKS_DEALT = 9  # dealing from part of each suit makes runs as common as in real endings


def random_endings(variant: str, size: int, dice: random.Random) -> Iterator[Puzzle]:
    while True:
        pool = []
        for suit in SUITS:
            start = choice(range(14 - _RANKS_DEALT), dice)
            pool += list(each(suit))[start : start + _RANKS_DEALT]
        cards = shuffled(pool, dice)[:size]
        own = (size + 1) // 2 + choice((0, 1), dice)
        trump = choice(SUIT_LETTERS, dice)
        yield Puzzle(variant, trump, write_cards(sum(cards[:own])), write_cards(sum(cards[own:])))


def difficulty(puzzle: Puzzle) -> float | None:
    """The bits needed to guess a way past the best defence, and one more for each card to take in.

    None if the ending is no puzzle.
    """
    game = puzzle.game()
    state = open_state(game)
    referee = Referee(state)
    tempting = obvious_move(state), rule_of_thumb(game.view(PLAYER))
    if any(finish(referee.is_won(core.after(state, move))) for move in tempting):
        return None
    if len(finish(referee.winning_moves(state))) != 1:
        return None
    bits = float(sum(state.hands).bit_count())
    while state.phase != OVER:
        if state.turn == PLAYER:
            winning = finish(referee.winning_moves(state))
            bits += math.log2(len(core.legal_moves(state)) / len(winning))
            bits += _TRAP * (obvious_move(state) not in winning)
        state = core.after(state, finish(referee.best_move(state)))
    return round(bits, 6)


def make_puzzles(seed: int) -> list[Puzzle]:
    dice = random.Random(seed)
    rated: dict[Puzzle, float] = {}
    for size in _SIZES:
        for variant, count in _VARIANTS.items():
            endings = random_endings(variant, size, dice)
            found = ((puzzle, bits) for puzzle in endings if (bits := difficulty(puzzle)))
            rated.update(islice(found, count))
    return sorted(rated, key=rated.__getitem__)


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    """Make the app's puzzles."""
    puzzles, path = make_puzzles(seed), Path(collection.__file__).with_name(collection.DATA_FILE)
    path.write_text("".join(f"{puzzle.line}\n" for puzzle in puzzles), "utf-8", newline="\n")
    click.echo(f"Wrote {len(puzzles)} puzzles to {path}")


if __name__ == "__main__":
    main()
