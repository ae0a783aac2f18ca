from e2e.browsing import run_python

GAMES = """
import mas

def played(variant, seats, options):
    game = mas.Game.new(variant, seats, options=options, seed=5)
    while game.turn is not None:
        # Master takes every tenth move, which is enough to reach all of its parts.
        level = "skilled" if len(game.moves) % 10 else "master"
        game.play(mas.make_bot(level, 1).choose(game.view(game.turn)))
    return game.to_record()["moves"]

games = [played("mas", 3, {}), played("mjolnarmatte", 2, {"reserve": 10})]
games
"""


def test_bots_play_the_same_games_in_the_browser(page):
    native = {}
    exec(GAMES, native)
    assert run_python(page, GAMES) == native["games"]
