"""Checks of the conformance cases. They need no pytest, so the site's Pyodide runs them too."""

import mas


def legal(game):
    return sorted(str(move) for move in game.legal_moves())


def hands(game):
    return [" ".join(map(str, game.view(seat).hand)) for seat in range(game.players)]


def check_game(case):
    record = case["record"]
    game = mas.Game.from_record({**record, "moves": []})
    shed = None
    for step, move in zip(case["steps"], record["moves"], strict=True):
        assert f"{game.turn}|{','.join(legal(game))}" == step
        game.play(move)
        if shed is None and game.phase != "collect":
            shed = hands(game)
    assert shed == case["shed"]
    assert (game.phase, game.turn, game.loser) == ("over", None, case["loser"])
    assert game.to_record() == record


def check_position(case):
    game = mas.Game.from_record(case["record"])
    found = {"turn": game.turn, "loser": game.loser, "legal": legal(game), "hands": hands(game)}
    assert {key: found[key] for key in case["expect"]} == case["expect"]
