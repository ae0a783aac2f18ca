"""Games to review, for the tests and the benchmark."""

import itertools

import mas
from e2e.browsing import run_python
from e2e.player import position


def played_record(variant, players, seed):
    game, bot = mas.Game.new(variant, players, seed=seed), mas.make_bot("beginner", seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game.to_record()


def endless_record(moves):
    """Three players with large hands, who lead a card and pick it up for ever."""
    hands = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDS"]
    game = mas.Game.from_record(position(*hands))
    for lead in itertools.islice(itertools.cycle((True, False)), moves):
        game.play(game.legal_moves()[0] if lead else "pickup")
    return game.to_record()


def open_review(page, record):
    """Review a record as if it had been imported."""
    run_python(
        page,
        f"""
        import mas
        from mas.app.storage.records import visiting_match
        from __main__ import app
        from page.shell import routes
        await app.open(routes.review(visiting_match(mas.Game.from_record({record!r}))))
        """,
    )
