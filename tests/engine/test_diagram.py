import re

import mas


def test_a_whole_game_prints_as_cards_and_a_view_keeps_its_secrets():
    game, bot = mas.Game.new("mas", 6, seed=3), mas.make_bot("simple")
    while game.turn is not None and len(game.moves) < 150:
        view = game.view(game.turn)
        named = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", f"{view} {view!r}"))
        assert named >= set(map(str, view.hand))
        assert named.isdisjoint(map(str, mas.cards_in(view.unseen)))
        assert "?" not in str(game)
        game.play(bot.choose(view))
    assert "Skiten(given=(<" in repr(game.history)
    assert not re.search(r"\d\d", repr(game.history))  # no mask


def test_a_finished_game_names_its_loser():
    start = {"trump": "H", "lead": 0, "hands": ["2C", "3C"]}
    game = mas.Game.from_record({"format": 1, "variant": "mas", "position": start, "moves": ["2C"]})
    assert repr(game) == "<Game mas, over, trump H, seat 1 is mas>"
