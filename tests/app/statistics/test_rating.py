import pytest

from mas.app import documents
from mas.app.coaching.scale import RUNG_SCORES
from mas.app.play.skill import Skill
from mas.app.seats import Seat
from mas.app.statistics import luck_and_skill, rating
from mas.app.statistics.results import read_results
from mas.bots.ladder import RUNGS
from tests.games import match_of, position

KARIN, GUSTAV = RUNGS[5:7]


def skill(score, choices=30, cards=50, **habits):
    return Skill(score, choices, cards, habits)


def finished(own, **more):
    record = position("2C", "3C", moves=["2C"])
    return match_of(record, Seat(), Seat(level="skilled"), skills={0: own} if own else {}, **more)


def test_a_rung_s_usual_score_is_its_rating():
    assert [rating.rating_at(score) for score in RUNG_SCORES] == [rung.rating for rung in RUNGS]
    ratings = [rating.rating_at(score) for score in range(101)]
    assert ratings == sorted(ratings)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ((KARIN.rating + GUSTAV.rating) // 2, "Between Karin and Gustav"),
        (KARIN.rating + 5, "Level with Karin"),
        (RUNGS[0].rating - 80, "On the way to Pelle"),
        (RUNGS[-1].rating + 80, "Above Märta"),
    ],
)
def test_a_rating_is_told_by_the_rungs(value, text):
    assert rating.place_text(value) == text


def test_doubt_shrinks_with_games_and_old_games_drop_out():
    one, ten = (rating.rating_of([skill(60)] * games) for games in (1, 10))
    assert one.low < ten.low < ten.value == one.value < ten.high < one.high
    assert rating.rating_of([skill(5)] * 50 + [skill(60)] * rating.RECENT).value == one.value


def test_a_game_with_few_choices_counts_for_less():
    short, full = (rating.rating_of([skill(40), skill(90, choices)]) for choices in (2, 30))
    assert short.value < full.value


def test_assisted_games_stay_out_and_unscored_ones_are_offered():
    matches = [finished(skill(40)), finished(skill(99), assisted=True), finished(None)]
    rows = {match.id: documents.dump(match.to_result()) for match in matches}
    games = rating.counted(read_results(rows).readable)
    assert rating.latest_skills(games, "") == [skill(40)]
    assert rating.unscored(games) == [matches[2].id]


def test_a_habit_is_named_only_on_evidence():
    usual, clean = skill(50, breaks_runs=25, grabs=9), skill(50)
    assert rating.costliest_habit([usual] * 4) is None
    assert rating.costliest_habit([skill(50, grabs=300), *[clean] * 5]) is None
    assert rating.costliest_habit([skill(50, grabs=20, yields=16)] * 9) is None
    found = rating.costliest_habit([skill(50, chances=300), clean, *[usual] * 3])
    assert found == ("breaks_runs", 3, 5, 15)


def test_the_sentence_tells_the_cards_from_the_play():
    _even, cards, good = luck_and_skill.risks(finished(skill(95, cards=70)), 0)
    _even, _cards, bad = luck_and_skill.risks(finished(skill(10, cards=70)), 0)
    assert good < cards == 0.7 < bad
    text = luck_and_skill.sentence(finished(skill(9, cards=70)), 0)
    assert "50% at first, 70% by the cards, " in text
