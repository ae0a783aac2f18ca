import asyncio
import json
import random
from statistics import fmean

import pytest
from click.testing import CliRunner

import mas
from mas.app.coaching import scoring
from mas.app.coaching.decisions import replay
from mas.app.coaching.habits import HABITS, habit_of, habits_in
from mas.app.coaching.scores import Scorer, ensure_scored
from mas.app.coaching.scoring import skills_of
from mas.app.play.skill import Skill, read_skills, write_skills
from mas.app.seats import Seat
from mas.app.slices import finish
from mas.app.statistics.rating import RECENT, costliest_habit
from mas.app.statistics.results import read_results
from mas.app.storage.merging import Merge
from mas.app.storage.saves import Saves
from mas.bots import habits
from mas.bots.opponent import Opponent, Style
from mas.tools.cli import main
from mas.tools.coaching import corpus, skill
from tests.app.play.sittings import in_event_loop
from tests.app.storage.stores import MemoryStore
from tests.games import mask, match_of, position, stacked

BOT = Seat(level="casual")


async def breathe():
    pass


def skills(record):
    game = mas.Game.from_record(record)
    return finish(skills_of(game, range(game.players)))


def test_a_thinking_player_scores_far_above_a_careless_one():
    games = [corpus.play("mas", ["anders", "careless"], number) for number in range(2)]
    scores = [[one.score for one in skills(game.to_record()).values()] for game in games]
    strong, weak = map(fmean, zip(*scores, strict=True))
    assert strong > weak + 30


def test_the_score_is_for_the_choice_and_there_is_none_without_one():
    right = skills(position("AS 2C", "3C 4D", moves=["AS", "pickup", "2C"]))
    wrong = skills(position("AS 2C", "3C 4D", moves=["2C"]))
    assert right[0].score > 80 > 20 > wrong[0].score
    assert (right[1], wrong[1], wrong[0].habits) == (None, None, {"leads_blindly": 98})


def test_cards_that_a_player_could_not_see_change_nothing():
    one, other = (
        skills(stacked(f"2C {rival} 9H 4S KD 5S 7C {draw}", moves=["KD"]).to_record())[0]
        for rival, draw in (("AS", "3D"), ("3D", "AS"))
    )
    assert (one.score, one.choices, one.habits) == (other.score, 1, other.habits)


@pytest.mark.parametrize(
    ("played", "better", "habit"),
    [
        ("pickup", "6S 7S", "picks_up"),
        ("KS", "pickup", "never_picks_up"),
        ("6S", "6S 7S", "breaks_runs"),
        ("2H", "KS", "spends_trumps"),
        ("KS", "6S 7S", "sheds_high"),
        ("6S 7S", "KS", "sheds_low"),
    ],
)
def test_a_mistake_has_its_kind(played, better, habit):
    view = mas.Game.from_record(position("5S 2C", "6S 7S KS 2H", moves=["5S"])).view(1)
    assert habit_of(view, mask(played), mask(better)) == habit
    assert habit in HABITS


def test_the_best_move_is_blamed_only_for_what_a_nearer_one_would_not_mend():
    view = mas.Game.from_record(position("5S 2C", "6S KS 2H", moves=["5S"])).view(1)
    risks = {mask("pickup"): 0.3, mask("6S"): 0.31, mask("KS"): 0.6, mask("2H"): 0.9}
    named = {move: [*dict(habits_in(view, mask(move), risks))] for move in ("6S", "KS", "2H")}
    assert named == {"6S": [], "KS": ["sheds_high"], "2H": ["spends_trumps"]}
    risks[mask("pickup")] = 0.1
    assert [*dict(habits_in(view, mask("KS"), risks))] == ["sheds_high", "never_picks_up"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("habit", "name"),
    [
        (habits.chances, "chances"),
        (habits.squanders, "sheds_high"),
        (habits.overlooks_runs, "breaks_runs"),
        (habits.trumps_in, "spends_trumps"),
    ],
)
def test_the_one_bad_habit_of_a_careful_player_is_named(habit, name):
    played = []
    for seed in range(RECENT):
        game = mas.Game.new("mas", 2 + seed % 2, seed=seed)
        bots = [Opponent(Style({habit: 0.7}, care=1), seed), *[mas.make_bot("skilled", seed)] * 2]
        while game.turn is not None:
            game.play(bots[game.turn].choose(game.view(game.turn)))
        played.append(finish(skills_of(game, [0]))[0])
    assert costliest_habit(played).name == name


@in_event_loop
async def test_scores_are_kept_with_the_game_its_result_and_its_backup():
    store = MemoryStore()
    saves = Saves(store)
    match = match_of(position("AS 2C", "3C 4D", moves=["AS", "pickup", "2C"]), Seat(), BOT)
    await saves.save(match)
    await ensure_scored(saves, match, breathe)
    (result,) = read_results(await saves.results()).readable
    assert read_skills(result.skills) == (await saves.load(match.id)).skills == match.skills
    assert (list(match.skills), result.time) == ([0], match.updated)

    merge = Merge({})
    for table in ("finished", "results"):
        merge.take((table, match.id), store.rows[table, match.id])
    assert json.loads(merge.changes["results", match.id])["skills"] == result.skills
    assert merge.mended == 0


@in_event_loop
async def test_a_game_that_is_not_stored_is_scored_without_leaving_a_trace():
    store = MemoryStore()
    match = match_of(position("AS 2C", "3C 4D", moves=["AS", "pickup", "2C"]), Seat(), BOT)
    await ensure_scored(Saves(store), match, breathe)
    assert match.skills[0] and not store.rows


@in_event_loop
async def test_a_phone_scores_only_its_own_people():
    match = match_of(position("AS 2C", "3C 4D", moves=["2C", "3C", "4D"]), away=(0,))
    await ensure_scored(Saves(MemoryStore()), match, breathe)
    assert list(match.skills) == [1]


def test_keeping_up_leaves_only_the_last_decision_and_changes_no_score(monkeypatch):
    game = corpus.play("mas", ["casual"] * 4, 1)
    last = finish(replay(game)).of_seat(0)[-1].step
    match, scorer = match_of(game.rewound(last), Seat(), BOT, BOT, BOT), Scorer(breathe)
    cold, asked, glance = finish(skills_of(game, [0])), [], scoring.glance

    async def play():
        await scorer.keep_up(match)
        monkeypatch.setattr(scoring, "glance", lambda *args: asked.append(args) or glance(*args))
        match.game = game
        await Scorer(breathe).score(match)  # as the result screen does

    asyncio.run(play())
    assert (match.skills, len(asked)) == (cold, 1)


def test_a_damaged_score_is_as_if_it_were_missing():
    good = {0: Skill(70, 20, 30, {"grabs": 9}), 2: None}
    stored = json.loads(json.dumps(write_skills(good)))["skills"]
    assert read_skills(stored) == good
    for bad in (None, [], {"x": None}, {"": None}, {"0": 3}, {"0": stored["0"] | {"score": 101}}):
        assert read_skills(bad) == {}


def test_the_command_gives_each_seat_s_skill_as_json():
    record = position("AS 2C", "3C", moves=["2C", "3C"])
    done = CliRunner().invoke(main, ["review", "-", "--json"], json.dumps(record))
    review = json.loads(done.output)
    assert review["seats"][0]["skill"] == skills(record)[0].score
    assert [(one["move"], one["better"]) for one in review["mistakes"]] == [(1, "AS")]
    unplayed = json.dumps(position("AS 2C", "3C"))
    review = json.loads(CliRunner().invoke(main, ["review", "-", "--json"], unplayed).output)
    assert [seat["skill"] for seat in review["seats"]] == [None, None]


def test_the_fit_makes_a_rung_score_alike_at_tables_with_unlike_errors():
    dice = random.Random(1)
    samples = [
        skill.Sample(rung.level, "mas", True, seats, False, error, 0, None, 20, {})
        for at, rung in enumerate(skill.RUNGS)
        for seats in (2, 4)
        for error in (seats * (0.3 - 0.025 * at + dice.gauss(0, 0.01)) for _ in range(20))
    ]
    fitted = skill.fit(samples)
    for seats in (2, 4):
        here = [one for one in samples if (one.seats, one.player) == (seats, "master")]
        assert fmean(map(fitted.score, here)) == pytest.approx(90, abs=3)
    assert skill.ranked_rightly(samples, fitted, "casual", "skilled") > 0.95
    assert skill.ranked_rightly(samples, fitted, "skilled", "casual") < 0.05
    assert skill.rising([10, 30, 20, 50]) == (10, 23, 27, 50)
