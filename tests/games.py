"""Seeded games for tests, over every mix of house rules."""

import random

import mas
from mas.app.play.frames import Choice
from mas.app.play.match import Match
from mas.app.play.series import Series
from mas.app.play.staging import scene_of
from mas.app.play.turn import Turn
from mas.app.seats import Seat
from mas.bots.simple import simple_move
from mas.engine.rules import OPTIONS, PRESETS


def random_deal(seed):
    chance = random.Random(seed)
    variant = chance.choice(list(PRESETS))
    players = chance.randint(2, PRESETS[variant].max_seats)
    options = {
        name: chance.choice(values) for name, values in OPTIONS.items() if chance.random() < 0.5
    }
    if players != 2:
        options.pop("reserve", None)
    return mas.Game.new(
        variant, players, options=options, dealer=chance.randrange(players), seed=seed
    )


def some_move(game, chance):
    """Any move while collecting; then mostly the cheapest, so that the game ends."""
    moves = game.legal_moves()
    if game.phase == "collect" or chance.random() < 0.2:
        return chance.choice(moves)
    return mas.Move(simple_move(moves, game.view(0).trump))


def each_position(seed):
    """One game, yielded before each move and once more at its end."""
    game, chance = random_deal(seed), random.Random(seed)
    while game.phase != "over":
        yield game
        game.play(some_move(game, chance))
    yield game


def stacked(top, players=2, variant="mas", moves=(), **options):
    """A game whose deck starts with these cards. The last seat deals."""
    rest = [r + s for s in "CDHS" for r in "23456789TJQKA" if r + s not in top.split()]
    record = {"format": 1, "variant": variant, "options": options, "players": players}
    record |= {"dealer": players - 1, "deck": " ".join([top, *rest]), "moves": list(moves)}
    return mas.Game.from_record(record)


def position(*hands, trump="H", variant="mas", moves=(), **options):
    """A record that starts at seat 0's lead in the shedding phase."""
    start = {"trump": trump, "lead": 0, "hands": list(hands)}
    return {
        "format": 1,
        "variant": variant,
        "options": options,
        "position": start,
        "moves": list(moves),
    }


def match_of(game, *seats, **more):
    """A match of a game or a record. Unless seats are given, all are nameless people."""
    if isinstance(game, dict):
        game = mas.Game.from_record(game)
    return Match(game, Series.fresh(seats or (Seat(),) * game.players), **more)


def turn_of(game, *seats, **more):
    """The turn of whoever is due in a game, a record or a match."""
    match = game if isinstance(game, Match) else match_of(game, *seats, **more)
    return Turn(scene_of(match, match.due), Choice(tuple(map(int, match.options()))))


def mask(text):
    return int(mas.Move.parse(text)) if text else 0
