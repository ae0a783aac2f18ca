"""Figures from stored results."""

import json
import random
from contextlib import suppress

import pytest

from e2e.history import past_games, played
from mas.app import documents
from mas.app.seats import Seat, write_seats
from mas.app.statistics import figures
from mas.app.statistics.figures import Selection, Tally
from mas.app.statistics.results import NO_BOTS, read_results
from mas.app.storage.saves import Saves
from mas.app.storage.store import Conflict
from tests.app.storage.saved_games import finish
from tests.app.storage.stores import MemoryStore

ANNA, CASUAL, MASTER = Seat("Anna"), Seat(level="casual"), Seat(level="master")


def row(seats=(ANNA, CASUAL), loser=0, **changes):
    plain = {"kind": "own", "label": "", "variant": "mas", "skiten": [], "updated": 0}
    flags = {"assisted": False, "abandoned": loser is None}
    return plain | flags | {"seats": write_seats(seats), "loser": loser} | changes


def results_of(*rows):
    texts = {f"g{time}": documents.dump(row | {"updated": time}) for time, row in enumerate(rows)}
    readable, unreadable = read_results(dict(reversed(texts.items())))
    assert unreadable == {}
    return readable


def tally(results, person):
    return figures.tally(figures.count_outcomes(results).items(), person)


def test_assisted_and_abandoned_games_are_counted_apart_and_others_not_at_all():
    results = results_of(
        row(),
        row(),
        row((CASUAL, ANNA, CASUAL, MASTER), loser=0, skiten=[1]),
        row(loser=1, skiten=[1]),
        row(assisted=True, skiten=[0]),
        row(loser=1, assisted=True),
        row(loser=None, assisted=True),
        row(kind="continued"),
        row((Seat("Bo"), CASUAL)),
    )
    assert tally(results, "anna") == Tally(
        games=4, times_mas=2, by_chance=1.75, skiten=1, assisted=2, assisted_mas=1, abandoned=1
    )
    assert len(Selection().of(results)) == 9


def test_games_are_chosen_by_person_game_and_strongest_bot():
    results = results_of(
        row((ANNA, MASTER, CASUAL)),
        row(variant="skitgubbe"),
        row((ANNA, Seat("Bo"))),
        row((Seat("Bo"), CASUAL)),
    )

    def chosen(**choice):
        return [result.time for result in Selection(**choice).of(results)]

    assert chosen(level="master") == [0]
    assert chosen(level="casual") == [1, 3]
    assert chosen(level=NO_BOTS) == [2]
    assert chosen(person="anna", variant="mas") == [0, 2]


def test_people_are_told_apart_by_name_in_any_case_or_else_by_seat():
    results = results_of(
        row((Seat(), CASUAL)), row((Seat(" ANNA"), Seat())), row((ANNA, CASUAL, ANNA), loser=2)
    )
    assert figures.people(results) == {"anna": "Anna", 2: "Player 3", 1: "Player 2", "": "You"}
    assert tally(results, "anna")[:2] == (2, 1)


def test_streaks_pass_over_games_that_do_not_count():
    safe = row(loser=1)
    results = results_of(safe, safe, row(assisted=True), safe, row(), safe, row(loser=None), safe)
    assert figures.streaks(figures.course(results, "anna")) == (2, 3)
    assert figures.streaks([(False, 0.5), (True, 0.5)]) == (0, 1)


@pytest.mark.parametrize("count", [5, 6, 14, 15, 61, 5000])
def test_the_trend_is_a_moving_mean_that_leaves_no_game_out(count):
    chance = random.Random(count)
    games = [(chance.random() < 0.3, 1 / chance.randint(2, 6)) for _ in range(count)]
    window, points = figures.trend(games)
    covered = set()
    for point in points:
        losses, chances = zip(*games[point.game - window : point.game], strict=True)
        assert point[1:] == pytest.approx((sum(losses) / window, sum(chances) / window))
        covered.update(range(point.game - window, point.game))
    assert covered == set(range(count))
    assert figures.trend(games[:4]) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (documents.dump(row())[:30], "damaged"),
        (json.dumps(row() | {"format": 2}), "newer version"),
        (documents.dump(row(loser=2)), "loser"),
        (documents.dump(row(loser=False)), "loser"),
        (documents.dump(row(loser=None, abandoned=False)), "loser"),
        (documents.dump(row(updated="today")), "updated"),
        (documents.dump(row(variant="poker")), "variant"),
        ("[]", "not Mas data"),
    ],
)
def test_an_unreadable_row_is_reported_and_spoils_no_other(text, cause):
    readable, unreadable = read_results({"good": documents.dump(row()), "bad": text})
    assert [result.id for result in readable] == ["good"]
    assert cause in str(unreadable["bad"])


def test_every_mutated_row_is_read_or_reported():
    chance, rows = random.Random(3), past_games(2000, ("Anna", "Bo"), tables=5)["results"]
    for game_id, text in rows.items():
        at = chance.randrange(len(text))
        new = chance.choice(["", "7", "-", "null", "[]", "{}", '"', "true", "1e999", ","])
        rows[game_id] = text[:at] + new + text[at + chance.randint(0, 5) :]
    readable, unreadable = read_results(rows)
    assert readable and unreadable
    assert sorted([*(result.id for result in readable), *unreadable]) == sorted(rows)
    assert all(any(tally(readable, person)) for person in figures.people(readable))


def test_a_result_counts_once_however_often_it_is_saved():
    async def scenario():
        store, match = MemoryStore(), played([ANNA, CASUAL])
        await Saves(store).save(match)
        with suppress(Conflict):
            await Saves(store).save(match)
        assert tally(read_results(store.table("results")).readable, "anna").games == 1

    finish(scenario())
