"""Today's deal. e2e/test_sharing.py holds the browser to the same pinned deals."""

import json
from datetime import date
from pathlib import Path

import pytest

import mas
from e2e.history import rows_of
from mas.app.play.origin import Continued, Daily
from mas.app.sharing import daily
from mas.app.sharing.attempts import Attempts
from mas.app.storage import saves
from mas.app.storage.streak import days_in_a_row
from tests.app.storage.saved_games import Device, finish

PINNED = json.loads((Path(__file__).parents[1] / "daily-deals.json").read_text())


@pytest.mark.parametrize(("day", "pinned"), PINNED.items())
def test_a_date_s_deal_never_changes(day, pinned):
    match = daily.deal(date.fromisoformat(day))
    record = match.game.to_record()
    assert {"seed": match.seed, "dealer": record["dealer"], "deck": record["deck"]} == pinned
    assert (record["variant"], record["options"]) == ("mas", {})
    assert match.origin == Daily(date.fromisoformat(day))
    assert [seat.level for seat in match.seats] == [None, "casual", "skilled", "casual"]


def attempt(day, time, **changes):
    match = daily.deal(date(2027, 1, day))
    match.id, match.updated = f"{daily.key(date(2027, 1, day))}{match.id}", time
    for name, value in changes.items():
        setattr(match, name, value)
    return match


def test_the_first_finished_attempt_is_the_result():
    first = attempt(2, 30, resigned=0)
    others = [
        attempt(2, 40, resigned=0),
        attempt(2, 10, abandoned=True),
        attempt(2, 20, resigned=0, origin=Continued()),
        attempt(3, 50, abandoned=True),
    ]
    firsts = daily.first_results(rows_of(*others, first)["results"])
    assert {day: result.id for day, result in firsts.items()} == {date(2027, 1, 2): first.id}


@pytest.mark.parametrize(("today", "streak"), [(1, 1), (5, 3), (6, 3), (7, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    rows = rows_of(*(attempt(day, day, resigned=0) for day in (1, 3, 4, 5)))["results"]
    assert days_in_a_row(daily.first_results(rows), date(2027, 1, today)) == streak


def test_the_text_tells_the_place_and_nothing_of_the_cards():
    match = attempt(2, 0, resigned=0, assisted=True)
    assert (
        daily.result_text(match, date(2027, 1, 2))
        == "Mas · Today’s deal 2027-01-02\n⬜⬜⬜🟥 Became mas, assisted"
    )
    start = {"trump": "H", "lead": 3, "hands": ["6S", "7S", "8S", "5S"]}
    record = {"format": 1, "variant": "mas", "position": start, "moves": ["5S", "6S", "7S"]}
    match = attempt(2, 0, game=mas.Game.from_record(record))
    assert daily.result_text(match, date(2027, 1, 2)).endswith("\n⬜🟩⬜⬜ Out as number 2 of 4")


def test_setting_the_clock_back_makes_no_later_attempt_the_first(monkeypatch):
    device, day, ids = Device(), date(2027, 1, 2), []
    for time in (7_200_000, 3_600_000):
        monkeypatch.setattr(saves, "now", lambda time=time: time)
        fresh = daily.deal(day)
        match = finish(Attempts.find(device.saves, daily.key(day), fresh.game)).next(fresh)
        device.save(match)
        assert daily.begun(device.unfinished()) == {day: match.id}
        match.give_up(0)
        device.save(match)
        ids.append(match.id)
    assert daily.first_results(device.store.table("results"))[day].id == ids[0]
