"""Compiling self-play takes a quarter of a minute, so these are marked long."""

import pytest

import mas
from mas.bots.evaluator import CERTAIN, Evaluator
from mas.tools.training.course import train, train_further
from tests.bots.tables import position, state_of

pytestmark = pytest.mark.long


def trained(games, out):
    out.mkdir()
    assert [played for played, _errors in train(False, games, 1, out)] == [games]
    return {path.name: path.read_bytes() for path in out.iterdir()}


def test_training_is_repeatable_and_its_weights_load(tmp_path):
    weights = trained(300, tmp_path / "first")
    assert trained(300, tmp_path / "second") == weights
    state = state_of(mas.Game.new("mjolnarmatte", 3, seed=1))
    assert sum(Evaluator(False, weights.__getitem__).risks(state)) == pytest.approx(CERTAIN)


def test_a_short_course_learns_that_trumps_win(tmp_path):
    evaluator = Evaluator(False, trained(4000, tmp_path / "weights").__getitem__)
    hands = "9H TH JH QH KH AH 4C 6D", "3S 5S 7S 9S JS KS 5C 7D"
    for trump, favourite in (("H", 0), ("S", 1)):
        state = state_of(position(trump, *hands, variant="mjolnarmatte"))
        assert evaluator.risks(state)[favourite] < CERTAIN // 5


def test_further_training_starts_from_the_weights_and_leaves_those_for_two_players(tmp_path):
    before = trained(4000, tmp_path / "weights")
    list(train_further(False, 200, 1, tmp_path / "weights"))
    after = {name: (tmp_path / "weights" / name).read_bytes() for name in before}
    assert {name for name in before if before[name] != after[name]} == {
        "singles-collect-many.bin",
        "singles-shed-many.bin",
    }
    hands = "TH JH QH KH AH 4C", "3S 5S 7S 9S 5C 7D", "2S 4S 6S 8S 6C 8D"
    state = state_of(position("H", *hands, variant="mjolnarmatte"))
    assert Evaluator(False, after.__getitem__).risks(state)[0] < CERTAIN // 8
