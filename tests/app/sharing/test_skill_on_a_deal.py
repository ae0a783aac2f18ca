import asyncio
import json
from datetime import date
from pathlib import Path

import pytest

from mas.app.play.origin import Daily, Score, Shared, read_origin, write_origin
from mas.app.play.skill import Skill
from mas.app.sharing import daily
from mas.app.sharing.challenge import score_of, verdict
from mas.app.sharing.links import deal_link, read_link
from mas.app.sharing.yardstick import masters_score
from mas.app.storage import streak
from mas.app.storage.autosave import GameAutosave
from mas.app.storage.saves import Saves
from mas.bots.levels import make_bot
from tests.app.play.sittings import in_event_loop
from tests.app.storage.stores import MemoryStore
from tests.games import match_of, position

DAY = date(2027, 1, 4)


async def breathe():
    pass


@pytest.mark.parametrize(
    ("mine", "theirs", "text"),
    [
        (Score(3, False, 80), Score(1, False, 55), "You did better!"),
        (Score(1, False, 0), Score(4, False, 1), "Al did better."),
        (Score(1, False, 70), Score(2, False, 70), "You did better!"),
        (Score(2, False, 70), Score(2, False, 70), "A dead heat!"),
        (Score(2, False, 90), Score(1, False), "Al did better."),
    ],
)
def test_skill_decides_who_did_better_when_both_have_a_score(mine, theirs, text):
    assert verdict(mine, Shared(0, theirs, "Al")) == text


@pytest.mark.parametrize("skill", [None, 0, 100])
def test_a_rival_s_score_is_stored_with_the_game(skill):
    origin = Shared(1, Score(2, True, skill), ":7,Al")
    assert read_origin(write_origin(origin)) == origin


@pytest.mark.parametrize("skill", [0, 72, 100])
def test_a_deal_s_link_carries_the_score(skill):
    match = match_of(position("2C", "3C", moves=["2C"]), skills={0: Skill(skill, 20, 25, {})})
    assert read_link(deal_link(match, 0)).score == Score(1, False, skill)
    assert read_link(deal_link(match, 1)).score == Score(2, False, None)


def test_a_link_of_version_2_with_a_score_still_opens():
    sent = json.loads((Path(__file__).parents[1] / "links-v2-skill.jsonl").read_text("utf-8"))
    challenge = read_link(sent["deal"])
    assert challenge.origin == Shared(0, Score(sent["place"], False, sent["skill"]), sent["name"])
    assert challenge.dealt.game.to_record()["deck"] == sent["deck"]


def test_the_day_s_result_carries_the_score_unless_the_player_gave_up():
    match = match_of(position("2C", "3C", moves=["2C"]), skills={0: Skill(72, 20, 25, {})})
    assert daily.result_text(match, DAY).endswith("🟩⬜ Skill 72 · First out of 2")
    match = daily.deal(DAY)
    match.skills = {0: Skill(100, 1, 25, {})}
    match.give_up(0)
    assert daily.result_text(match, DAY).endswith("🟥 Became mas")


@in_event_loop
async def test_a_day_is_played_once_its_deal_is_decided():
    saves, match = Saves(MemoryStore()), daily.deal(DAY)
    await GameAutosave(saves).store(match)
    assert await streak.days_played(saves) == set()
    match.give_up(0)
    await GameAutosave(saves).store(match)
    assert await streak.days_played(saves) == {DAY}


def test_the_master_gets_the_player_s_seat_cards_and_opponents():
    played, copy = daily.deal(DAY), daily.deal(DAY)
    played.give_up(0)
    while not copy.decided:
        seat = copy.game.turn
        bot = make_bot(copy.seats[seat].level or "master", copy.seed + seat)
        copy.game.play(bot.choose(copy.game.view(seat)))
    score = asyncio.run(masters_score(played, 0, breathe))
    assert (score.place, score.assisted) == (score_of(copy, 0).place, False)
    assert score.skill > 50
    assert (played.game.moves, played.origin, played.skills) == ((), Daily(DAY), {})
