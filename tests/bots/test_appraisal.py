import pytest

from mas.bots.appraisal import Appraisal, seat_risks
from tests.bots.tables import game_under_way, position, state_of


def appraised(view, effort=0.1):
    appraisal = Appraisal(view, effort)
    list(appraisal.work())
    return appraisal


@pytest.mark.parametrize("seed", range(20))
def test_every_legal_move_gets_a_risk(seed):
    game = game_under_way(seed)
    appraisal = appraised(game.view(game.turn))
    assert set(appraisal.risks) == set(game.legal_moves())
    assert all(0 <= risk <= 1 for risk in appraisal.risks.values())
    assert appraisal.risks[appraisal.best] <= min(appraisal.risks.values()) + 0.1


def test_proved_moves_have_exact_risks():
    appraisal = appraised(position("C", "8C QC KC", "7C 9C TC AC").view(0), effort=1)
    assert {str(move): risk for move, risk in appraisal.risks.items()} == {
        "QC": 0,
        "8C": 1,
        "KC": 1,
        "QC KC": 1,
    }
    assert len(appraisal.proved) == 4


def test_nothing_is_proved_with_three_players():
    assert appraised(position("H", "2C 5D", "3C", "4C").view(0)).proved == {}


def test_only_the_player_due_can_be_appraised():
    with pytest.raises(ValueError, match="not seat 1"):
        Appraisal(position("H", "2C 5D", "3C").view(1))


@pytest.mark.parametrize("seed", range(20))
def test_the_seats_share_the_risk_and_the_state_is_left_alone(seed):
    game = game_under_way(seed)
    before = game.view(0)
    assert sum(seat_risks(state_of(game))) == pytest.approx(1, abs=1e-5)
    assert game.view(0) == before


def test_risk_follows_the_cards():
    game = position("H", "AH KH AS", "2C 4C 6C 3D 5D 7D 2S 4S", "", "QH KS AD")
    strong, weak, out, _ = seat_risks(state_of(game))
    assert (out, weak > 0.9, strong < 0.05) == (0, True, True)


def test_a_finished_game_has_one_loser():
    game = position("H", "2C", "AH", moves=["2C"])
    assert seat_risks(state_of(game)) == [0, 1]
