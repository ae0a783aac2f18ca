"""Games between mixed players, played and judged once and then kept, to measure the coach on."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mas.app.coaching.decisions import replay
from mas.app.coaching.scoring import judge_ahead
from mas.app.play.skill import Judged
from mas.app.slices import finish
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
_PLAYERS = [*NAMED_LEVELS, *(rung.level for rung in RUNGS), *STRANGERS * 2]
_MOST_MOVES = 1000
_SEEDS = 1 << 30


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
    judged: Judged

    @property
    def is_held_out(self) -> bool:
        return self.round % 2 == 1


def corpus(folder: Path, variant: str, seats: int, rounds: int) -> Iterator[Played]:
    """In a round every player has a game, and the named levels and the strangers two.

    Games that the table's file lacks are played, judged and added to it.
    """
    file = folder / f"{variant}-{seats}.jsonl"
    kept = file.read_text().splitlines() if file.exists() else []
    dice = random.Random(file.stem)
    tables = [(round_, players) for round_ in range(rounds) for players in _seated(seats, dice)]
    for number, (round_, players) in enumerate(tables):
        if number == len(kept):
            kept.append(_line(play(variant, players, f"{file.stem} {number}")))
            with file.open("a") as out:
                out.write(kept[-1] + "\n")
        record, risks = json.loads(kept[number])
        game = Game.from_record(record)
        judged = {
            decision.view: dict(own)
            for decision, own in zip(finish(replay(game)).decisions, risks, strict=True)
            if own
        }
        if game.loser is not None:
            yield Played(round_, players, game, judged)


def play(variant: str, players: list[str], deal: object) -> Game:
    """Training and the arena deal from other seeds."""
    game, dice = Game.new(variant, len(players), seed=f"coached {deal}"), random.Random(f"{deal}")
    bots = [_bot(name, int(dice.random() * _SEEDS)) for name in players]
    while game.turn is not None and len(game.moves) < _MOST_MOVES:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game


def _seated(seats: int, dice: random.Random) -> list[list[str]]:
    order = shuffled(_PLAYERS, dice)
    order += order[: -len(order) % seats]
    return [order[first : first + seats] for first in range(0, len(order), seats)]


def _line(game: Game) -> str:
    judged: Judged = {}
    finish(judge_ahead(game, range(game.players), judged))
    risks = [[*judged.get(one.view, {}).items()] for one in finish(replay(game)).decisions]
    return json.dumps([game.to_record(), risks])


def _bot(name: str, seed: int) -> Bot:
    if name == "careless":
        return Slipping(NoisySimple(seed), 0.5)
    if name == "distracted":
        return Slipping(make_bot("anders", seed), 0.1)
    return NoisySimple(seed) if name == "simple" else make_bot(name, seed)
