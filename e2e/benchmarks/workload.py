"""Work for the engine. This source runs as it stands under both CPython and Pyodide."""

import time

import mas

GAMES = 30


def _rate(job, items):
    start = time.perf_counter()
    for item in items:
        job(item)
    return len(items) / (time.perf_counter() - start)


def _play(game):
    bot = mas.make_bot("simple", seed=0)
    # `simple` can pass cards round for ever.
    while game.phase != "over" and len(game.moves) < 400:
        game.play(bot.choose(game.view(game.turn)))


def rates():
    games = [mas.Game.new("mas", 2 + seed % 5, seed=seed) for seed in range(GAMES)]
    played = _rate(_play, games)
    records = [game.to_record() for game in games]
    positions = [game.rewound(count) for game in games for count in range(0, len(game.moves), 9)]
    positions *= 10  # or a browser's coarse clock would show in the result
    return {
        "games between `simple` bots, 2 to 6 seats": played,
        "records loaded": _rate(mas.Game.from_record, records),
        "lists of legal moves": _rate(mas.Game.legal_moves, positions),
        "views": _rate(lambda game: game.view(game.turn), positions),
    }
