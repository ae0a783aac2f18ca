"""A reason's merit is true of the better move alone, and its drawback is true of the other."""

import json
import random
from itertools import permutations
from pathlib import Path

import pytest

import mas
from mas.app.coaching.opinion import Opinion
from mas.app.coaching.reasons import facts
from mas.app.coaching.reasons.choice import contrasts, reason_against, reason_for
from mas.app.play.claims import reason_text
from mas.app.seats import Seat, cast
from tests.app.coaching.claims import HOLDS, Outcome
from tests.games import each_position, mask, position

CASES = Path(__file__).with_name("misleading.jsonl")
MISLEADING = [json.loads(line) for line in CASES.read_text().splitlines()]


def check(game, better, other):
    """Returns the sentences that were checked."""
    view, good, bad = game.view(game.turn), Outcome(game, better), Outcome(game, other)
    met = set()
    for merit, drawback in contrasts(view, better, other):
        where = f"{better} over {other}: {merit} {drawback}\n{game}"
        assert HOLDS[merit.text](good, bad, merit), where
        assert not HOLDS[merit.text](bad, good, merit), where
        assert HOLDS[drawback.text](bad, good, drawback), where
        assert drawback.other == other
        met |= {merit.text, drawback.text}
    return met


def check_games(count):
    dice, met, positions = random.Random(1), set(), 0
    for seed in range(count):
        for game in each_position(seed):
            if len(game.legal_moves()) > 1:
                first, second = dice.sample(game.legal_moves(), 2)
                met |= check(game, first, second) | check(game, second, first)
                positions += 1
    return met, positions


def test_reasons_are_true_and_set_the_moves_apart():
    met, positions = check_games(25)
    assert positions > 2000
    assert len(met) > 0.9 * len(HOLDS)


@pytest.mark.long
def test_every_sentence_is_met_and_true_in_many_games():
    met, positions = check_games(400)
    assert positions > 30_000
    assert set(HOLDS) - met <= {facts.WHOLE_SUIT}


@pytest.mark.parametrize("case", MISLEADING, ids=lambda case: case["about"])
def test_positions_that_invite_a_false_reason(case):
    game = mas.Game.from_record(case["record"])
    said = set()
    for better in game.legal_moves():
        for other in set(game.legal_moves()) - {better}:
            if met := check(game, better, other):
                said |= met
    assert said
    if game.phase == "collect":  # two others have tied, so no card can win the trick
        assert not said & {facts.CONTENDS, facts.HARDER_TO_BEAT, facts.WINS_HIGH, facts.LONG_SHOT}


def opinion_of(record, risks):
    game = mas.Game.from_record(record)
    risks = {mask(move): risk for move, risk in risks.items()}
    return Opinion(game.view(game.turn), min(risks, key=risks.get), risks, {})


@pytest.mark.parametrize(
    ("record", "better", "other", "text"),
    [
        (
            position("5S 2C", "7S 8S 9S TS QS 3C 6D", moves=["5S"]),
            "QS",
            "7S",
            "Keeps the run 7–10♠ whole, to go in one play. 7♠ would break it up.",
        ),
        (
            position("8S 2C", "7S 9S 4H", moves=["8S"]),
            "pickup",
            "4H",
            "Makes the run 7–9♠, which goes in one play. 4♥ would spend a trump.",
        ),
        (
            position("AS 2C", "7S 3C"),
            "AS",
            "2C",
            "Bo can’t beat it, and must pick up. 2♣ would let Bo get rid of 3♣.",
        ),
        (
            position("2S 3C 4D", "5S"),
            "3C",
            "2S",
            "Stops Bo from going out this turn. 2♠ would let Bo go out with 5♠.",
        ),
        (
            position(" ".join(rank + "S" for rank in "23456789TJQKA") + " 2C 4C", "3C 9D"),
            " ".join(rank + "S" for rank in "23456789TJQKA"),
            "2C",
            "Completes a whole suit, which clears the table. 2♣ would not.",
        ),
    ],
)
def test_the_most_telling_reason_comes_first(record, better, other, text):
    reason = reason_against(opinion_of(record, {better: 0.2, other: 0.5}), mask(other))
    assert reason_text(reason, cast([Seat("Al"), Seat("Bo")])) == text


def test_a_person_without_a_name_is_not_called_you_in_the_third_person():
    opinion = opinion_of(position("AS 2C", "7S 3C"), {"AS": 0.2, "2C": 0.5})
    assert reason_text(reason_for(opinion), cast([Seat(level="casual"), Seat()])) == (
        "The opponent can’t beat it, and must pick up. 2♣ would let the opponent get rid of 3♣."
    )


@pytest.mark.parametrize(
    ("risks", "compared", "equal"),
    [
        ({"AS": 0.2, "9D": 0.3, "2C": 0.5}, "2C", None),  # the cheapest, though not the next best
        ({"AS": 0.3, "9D": 0.2, "2C": 0.205}, "AS", "2C"),
        ({"AS": 0.5, "9D": 0.3, "2C": 0.2}, "9D", None),
    ],
)
def test_a_hint_is_set_against_the_natural_alternative(risks, compared, equal):
    _merit, drawback, *rest = reason_for(opinion_of(position("AS 2C 9D", "7S 3C TD"), risks))
    assert drawback.other == mask(compared)
    assert [claim.other for claim in rest] == ([mask(equal)] if equal else [])


@pytest.mark.parametrize(
    ("risk", "text"), [(0.2, facts.ALL_EQUAL), (0.001, facts.FAR_AHEAD), (0.99, facts.FAR_BEHIND)]
)
def test_equal_moves_are_called_equal(risk, text):
    opinion = opinion_of(position("AS 2C", "7S 3C"), {"2C": risk, "AS": risk + 0.005})
    assert [claim.text for claim in reason_for(opinion)] == [text]


def test_a_drawback_is_not_blamed_when_an_equal_move_has_it_too():
    record = position("5S 2C", "6S 2H 4H 9D", moves=["5S"])
    reason = reason_for(opinion_of(record, {"6S": 0.2, "4H": 0.205, "2H": 0.5, "pickup": 0.5}))
    assert [claim.other for claim in reason] == [0, mask("2H")]


def test_a_costly_move_in_a_lost_game_is_not_called_thrifty():
    opinion = opinion_of(position("AS 2C", "7S 3C"), {"AS": 0.99, "2C": 1.0})
    assert [claim.text for claim in reason_for(opinion)] == [facts.HOLDS_OUT]


def test_a_low_card_is_never_saved_for_fear_of_losing_it():
    said = {
        (merit.text, drawback.text)
        for seed in range(4)
        for game in each_position(seed)
        if game.phase == "collect"
        for better, other in permutations(game.legal_moves(), 2)
        for merit, drawback in contrasts(game.view(game.turn), better, other)
    }
    drawbacks = {drawback for merit, drawback in said if merit == facts.KEEPS_LOW}
    assert drawbacks == {facts.NONE_AS_LOW, facts.TAKES_LOW}
