"""Games and positions for the bots' tests."""

import random

import mas
from mas.bots.simple import simple_move
from mas.engine.cards import DECK, SUIT_LETTERS, each, write_cards
from mas.engine.rules import OPTIONS, PRESETS
from mas.engine.state import OVER


def random_setup(rng):
    """A variant, a number of seats and house rules, any of which may come up."""
    variant = rng.choice(list(PRESETS))
    seats = rng.randint(2, PRESETS[variant].max_seats)
    options = {name: rng.choice(values) for name, values in OPTIONS.items() if rng.random() < 0.3}
    if seats > 2:
        options.pop("reserve", None)
    return variant, seats, options


def game_under_way(seed):
    """A random game, stopped at a random move that is not forced."""
    rng = random.Random(seed)
    variant, seats, options = random_setup(rng)
    game = mas.Game.new(variant, seats, options=options, seed=seed)
    choices = []
    while game.phase != OVER:
        moves = game.legal_moves()
        if len(moves) > 1:
            choices.append(len(game.moves))
        careless = rng.random() < 0.2
        game.play(rng.choice(moves) if careless else simple_move(moves, state_of(game).trump))
    return game.rewound(rng.choice(choices))


def state_of(game):
    return game._state


def position(trump, *hands, moves=(), variant="mas", options=None):
    start = {"trump": trump, "lead": 0, "hands": list(hands)}
    record = {"format": 1, "variant": variant, "options": options or {}, "position": start}
    return mas.Game.from_record({**record, "moves": list(moves)})


def random_ending(rng, size, variant, options=None, seats=2):
    """An ending from a narrow band of ranks, so that runs and close contests are common."""
    band = [card for card in each(DECK) if mas.Card(card).rank >= 11 - size // 3]
    cards = rng.sample(band, size)
    cuts = [0, *sorted(rng.sample(range(1, size), seats - 1)), size]
    hands = [write_cards(sum(cards[cuts[seat] : cuts[seat + 1]])) for seat in range(seats)]
    return position(rng.choice(SUIT_LETTERS), *hands, variant=variant, options=options)
