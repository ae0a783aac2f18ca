import json
import random
from itertools import combinations

import pytest

import mas
from mas.engine import core
from mas.engine.cards import DECK, each, write_cards
from mas.engine.moves import CHANCE, DONE, PICKUP
from mas.engine.state import cards_on
from mas.engine.view import view_of
from tests.games import each_position


def places(state):
    hidden_trump = state.trump_card if state.phase == "collect" else 0
    heaps = [hidden_trump, cards_on(state.table), state.discards]
    return [*state.hands, *state.piles, *state.stock, *state.reserve, *heaps]


@pytest.mark.parametrize("seed", range(60))
def test_every_card_is_always_in_exactly_one_place(seed):
    for game in each_position(seed):
        heaps = places(game._state)
        assert sum(heaps) == DECK
        assert sum(heap.bit_count() for heap in heaps) == 52


@pytest.mark.parametrize("seed", range(25))
def test_a_move_is_accepted_exactly_when_it_is_listed(seed):
    chance = random.Random(seed)
    for game in each_position(seed):
        legal, before = game.legal_moves(), game.view(game.turn or 0)
        assert len(set(legal)) == len(legal)
        hand = list(before.hand)
        near = hand[(start := chance.randrange(len(hand) + 1)) : start + 4] or hand[:4]
        tries = [sum(cards) for size in (1, 2, 3) for cards in combinations(near, size)]
        for move in map(
            mas.Move, [*tries, *legal[:3], CHANCE, DONE, PICKUP, 1 << chance.randrange(52)]
        ):
            assert (move in core.legal_moves(game._state, among=move)) == (move in legal)
            if move in legal:
                assert game.copy().play(str(move)) is not None
            else:
                with pytest.raises(mas.IllegalMove) as refusal:
                    game.play(str(move))
                assert "{" not in str(refusal.value)
        assert game.view(game.turn or 0) == before


@pytest.mark.parametrize("seed", range(40))
def test_records_round_trip(seed):
    for number, game in enumerate(each_position(seed)):
        if number % 29 == 0 or game.phase == "over":
            again = mas.Game.from_record(json.loads(json.dumps(game.to_record())))
            assert again.to_record() == game.to_record()
            dealt = [each.receivers for each in game.history if isinstance(each, mas.events.Skiten)]
            assert again.got_skiten == game.copy().got_skiten == (dealt[0] if dealt else [])
            assert again.view(0) == game.view(0) == game.rewound(number).view(0)


@pytest.mark.parametrize("seed", range(30))
def test_a_view_survives_any_redeal_of_what_it_cannot_see(seed):
    chance = random.Random(seed)
    for game in each_position(seed):
        view = game.view(chance.randrange(game.players))
        unseen = list(each(view.unseen))
        chance.shuffle(unseen)
        other = view.determinize(unseen)
        other.log = list(view.history)
        assert sum(places(other)) == DECK
        assert view_of(other, view.seat) == view
        if view.legal_moves:
            assert sorted(core.legal_moves(other)) == sorted(view.legal_moves)


def test_swapping_hidden_cards_in_the_deck_changes_no_view():
    """The same through the public API alone, with `done` moves put in and left out as needed."""
    compared = 0
    for seed in range(150):
        chance = random.Random(seed)
        stop = chance.randrange(30)
        game = next(game for number, game in enumerate(each_position(seed)) if number == stop)
        view = game.view(chance.randrange(game.players))
        if DONE in game.legal_moves() or view.phase != "collect":
            continue
        first, second = map(write_cards, chance.sample(list(each(view.unseen)), 2))
        record = game.to_record()
        deck = [{first: second, second: first}.get(card, card) for card in record["deck"].split()]
        other = mas.Game.from_record({**record, "deck": " ".join(deck), "moves": []})
        try:
            for move in game.moves:
                if move != DONE:
                    if DONE in other.legal_moves() and move not in other.legal_moves():
                        other.play("done")
                    other.play(move)
        except mas.IllegalMove:
            continue  # the swap gave someone a card that had to be matched
        if DONE in other.legal_moves():
            other.play("done")
        compared += 1
        assert other.view(view.seat) == view
    assert compared > 80
