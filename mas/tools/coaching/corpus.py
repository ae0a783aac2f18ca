"""Games between mixed players, played once and kept in a file, to measure the coach on."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mas.bots.base import Bot
from mas.bots.ladder import RUNGS
from mas.bots.levels import make_bot
from mas.engine.game import Game
from mas.engine.moves import Move
from mas.engine.rng import choice, shuffled
from mas.engine.view import View
from mas.tools.arena.baselines import NoisySimple

TABLES = [
    (variant, seats) for variant in ("mas", "mjolnarmatte", "skitgubbe") for seats in (2, 3, 4)
]
NAMED_LEVELS = ("beginner", "casual", "skilled", "master")
# Players that nothing is tuned on, from the weakest up.
STRANGERS = ("careless", "simple", "distracted")
_PLAYERS = [*NAMED_LEVELS, *(rung.level for rung in RUNGS), *STRANGERS]
_MOST_MOVES = 1000


class Slipping(Bot):
    """Another bot, but with a share of its moves drawn by lot."""

    def __init__(self, bot: Bot, share: float) -> None:
        super().__init__(bot.seed + 1)
        self._bot, self._share = bot, share

    def think(self, view: View) -> Iterator[Move]:
        dice = self.rng(view)
        slips = dice.random() < self._share
        yield choice(view.legal_moves, dice) if slips else self._bot.choose(view)


class Played(NamedTuple):
    round: int
    players: list[str]
    game: Game

    @property
    def is_held_out(self) -> bool:
        return self.round % 2 == 1


def corpus(file: Path, rounds: int) -> Iterator[Played]:
    """In a round, every player sits at every table, and the named levels twice.

    Games that the file lacks are played and added to it.
    """
    kept = file.read_text().splitlines() if file.exists() else []
    for number, (round_, variant, players) in enumerate(_schedule(rounds)):
        if number < len(kept):
            game = Game.from_record(json.loads(kept[number]))
        else:
            game = play(variant, players, number)
            with file.open("a") as out:
                out.write(json.dumps(game.to_record()) + "\n")
        if game.loser is not None:
            yield Played(round_, players, game)


def play(variant: str, players: list[str], number: int) -> Game:
    """Training and the arena deal from other seeds."""
    game = Game.new(variant, len(players), seed=f"coached {number}")
    bots = [_bot(name, 10 * number + seat) for seat, name in enumerate(players)]
    while game.turn is not None and len(game.moves) < _MOST_MOVES:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


def _schedule(rounds: int) -> Iterator[tuple[int, str, list[str]]]:
    dice = random.Random("schedule")
    for round_ in range(rounds):
        for variant, seats in TABLES:
            order = shuffled(_PLAYERS, dice)
            order += order[: -len(order) % seats]
            for first in range(0, len(order), seats):
                yield round_, variant, order[first : first + seats]


def _bot(name: str, seed: int) -> Bot:
    if name == "careless":
        return Slipping(NoisySimple(seed), 0.5)
    if name == "distracted":
        return Slipping(make_bot("anders", seed), 0.1)
    return NoisySimple(seed) if name == "simple" else make_bot(name, seed)
