from pathlib import Path

import pytest

from mas.app.ladder import villagers
from mas.app.ladder.climb import CLIMBER, VILLAGER, Climb
from mas.app.seats import LEVELS, Seat, cast
from mas.app.settings import Settings
from mas.app.storage import progress
from mas.bots.ladder import RUNGS
from tests.app.storage.saved_games import Device, finish

PELLE, LISA = RUNGS[:2]


def climb_of(device):
    return finish(Climb.load(device.saves))


def begin(device, settings=None):
    climb = climb_of(device)
    return climb.next_game(climb.rung, settings or Settings())


def play(device, games):
    """W is a win, L a loss, H a win with help and A an abandoned game."""
    for letter in games:
        match = begin(device)
        match.assisted = letter == "H"
        if letter == "A":
            match.abandon()
        else:
            play_until_lost(match, CLIMBER if letter == "L" else VILLAGER)
        device.save(match)
    return climb_of(device)


def play_until_lost(match, seat):
    """The seat picks up whenever it can, and the other never does."""
    while not match.over:
        match.play(match.options()[-1 if match.due == seat else 0])
    if match.loser != seat:  # it was too lucky
        match.game = type(match.game).new("mas", 2, dealer=match.series.dealer)
        play_until_lost(match, seat)


def test_everyone_has_a_title_and_a_line():
    assert list(LEVELS) == list(villagers.ABOUT) == [rung.level for rung in RUNGS]


@pytest.mark.parametrize(
    ("games", "rung", "score"),
    [
        ("", PELLE, (0, 0)),
        ("WL", PELLE, (1, 1)),
        ("WLW", LISA, (0, 0)),
        ("WLL", PELLE, (0, 0)),
        ("WLLW", PELLE, (1, 0)),
        ("WHH", PELLE, (1, 0)),
        ("WA", PELLE, (1, 1)),
        ("WWLLL", LISA, (0, 1)),
    ],
)
def test_two_unassisted_wins_come_before_two_losses(games, rung, score):
    climb = play(Device(), games)
    bout = climb.bout_with(climb.rung)
    assert (climb.rung, (bout.wins, bout.losses)) == (rung, score)


def test_the_order_of_games_does_not_depend_on_the_clock(monkeypatch):
    times = iter(range(10**9, 0, -1))
    monkeypatch.setattr("mas.app.storage.saves.now", lambda: next(times))
    assert play(Device(), "LLWW").rung == LISA
    assert play(Device(), "WLLW").rung == PELLE


def test_the_top_is_reached_and_the_start_screen_can_tell():
    device = Device()
    assert play(device, "WW" * len(RUNGS)).rung is None
    assert villagers.next_rung(finish(progress.done(device.saves, villagers.PROGRESS))) is None


def test_a_game_is_the_plain_variant_against_the_rung_and_has_no_undo():
    settings = Settings(variant="skitgubbe", seats=(Seat("Pelle"), Seat("Bo")))
    match = begin(Device(), settings.with_house_rules("skitgubbe", {"runs": True}))
    assert (match.game.rules.variant, match.game.rules.house_rules) == ("skitgubbe", {})
    assert [player.name for player in cast(match.seats)] == ["Pelle", "Pelle (bot)"]
    match.play(match.options()[0], chosen=True)
    assert not match.can_undo


def test_a_bad_game_cannot_be_left_for_a_fresh_one():
    device = Device()
    device.save(match := begin(device))
    assert begin(device) == match.id
    assert not device.load(match.id).may_be_helped


def test_the_mas_deals_and_the_ordinary_tally_is_left_alone():
    device = Device()
    play(device, "L")
    match = begin(device)
    assert (match.game.dealer, device.series(match.seats)) == (CLIMBER, None)


def test_a_stored_backup_brings_the_climb_and_the_match_under_way():
    device = Device()
    device.restore((Path(__file__).parent / "backup.json").read_bytes())
    assert finish(progress.done(device.saves, villagers.PROGRESS)) == {PELLE.level}
    assert climb_of(device).bout_with(LISA).wins == 1


def test_the_climb_is_in_the_backup():
    first, second = Device(), Device()
    climb = play(first, "WWL")
    second.restore(first.backup())
    assert climb_of(second) == climb
