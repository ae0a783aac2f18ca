import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner

import mas
from mas.app.coaching import verdicts
from mas.app.coaching.analysis import Analysis
from mas.app.coaching.decisions import replay
from mas.app.coaching.mistakes import mistake_in
from mas.app.coaching.opinion import look
from mas.app.coaching.scoring import skills_of
from mas.app.slices import finish
from mas.tools.cli import main
from mas.tools.coaching import calibrate

ENDINGS = Path(__file__).parents[2] / "conformance" / "endgames.jsonl"


def played_out(game, level):
    bot = mas.make_bot(level)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def from_position(*hands, moves=(), variant="mas"):
    start = {"trump": "H", "lead": 0, "hands": list(hands)}
    record = {"format": 1, "variant": variant, "position": start, "moves": list(moves)}
    return mas.Game.from_record(record)


def opinion_at(*hands):
    return finish(look(from_position(*hands).view(0)))


def test_a_blunder_planted_in_a_won_ending_is_found_and_proved():
    planted = found = 0
    for case in map(json.loads, ENDINGS.read_text().splitlines()):
        game = mas.Game.from_record(case["record"])
        losing = [move for move in game.legal_moves() if str(move) not in case["winning"]]
        if case["winning"] and losing:
            seat = game.turn
            game.play(losing[0])
            analysis = Analysis(played_out(game, "master"), levels=["master"] * game.players)
            finish(analysis.run())
            planted += 1
            if not (mistake := analysis.mistake_at(0)) or not mistake.proved:
                continue  # the solver's share of a review is small
            assert (mistake.step, mistake.seat, mistake.proved) == (0, seat, True)
            assert str(mas.Move(mistake.better)) in case["winning"]
            if analysis.is_certain(0):
                assert [analysis.risks[step][seat] for step in (0, 1)] == [0, 1]
            found += 1
    assert found >= 0.8 * planted >= 8


def test_nothing_is_proved_while_cards_are_hidden():
    game = played_out(mas.Game.new("mas", 2, options={"reserve": 15}, seed=1), "beginner")
    analysis = Analysis.of(game)
    hidden = [
        step for step in range(len(game.moves)) if game.rewound(step).view(0).reserve_size > 0
    ]
    assert hidden
    assert not any(map(analysis.is_certain, hidden))
    assert not any(mistake.proved for mistake in analysis.mistakes if mistake.step in hidden)


def test_a_move_is_judged_alike_whatever_the_hidden_cards_are():
    own, others = "5S 9S KS 2C 7H", ("6S 3C AH", "TS 4C 2H")
    first, second = (
        Analysis.of(from_position(own, *hands, moves=["7H"])) for hands in (others, others[::-1])
    )
    assert first.risks[0] != second.risks[0]
    assert first.mistakes == second.mistakes
    assert opinion_at(own, *others) == opinion_at(own, *others[::-1])


def test_a_whole_game_fills_in_step_by_step_and_always_alike():
    game = played_out(mas.Game.new("mas", 4, seed=5), "beginner")
    analysis, progress = Analysis(game), []
    for _ in analysis.run():
        progress.append(analysis.progress)
    assert progress == sorted(progress)
    assert len(analysis.risks) == len(game.moves) + 1
    assert all(sum(risks) == pytest.approx(1, abs=1e-5) for risks in analysis.risks)
    assert analysis.risks[-1][game.loser] == 1
    assert 0 < len(analysis.mistakes) <= 8
    for mistake in analysis.mistakes:
        then = game.rewound(mistake.step)
        assert (then.turn, game.moves[mistake.step]) == (mistake.seat, mistake.played)
        assert mistake.better in set(then.legal_moves()) - {mistake.played}
    again = Analysis.of(game)
    assert (again.risks, again.mistakes) == (analysis.risks, analysis.mistakes)


def test_a_game_without_moves_has_risks_and_no_mistakes():
    analysis = Analysis.of(mas.Game.new(seed=1))
    assert (len(analysis.risks), analysis.mistakes, analysis.is_done) == (1, [], True)


def test_a_person_s_mistakes_come_first_and_worst_first():
    game, dice = mas.Game.new("mas", 3, seed=2), random.Random(2)
    while game.turn is not None and len(game.moves) < 130:
        game.play(dice.choice(game.legal_moves()))
    mistakes = Analysis.of(game, people=[1]).mistakes
    own = [mistake for mistake in mistakes if mistake.seat == 1]
    assert len(own) >= 2 and mistakes[: len(own)] == own
    assert own == sorted(own, key=lambda mistake: -mistake.cost)


def test_a_review_has_the_very_opinions_that_the_hints_had():
    game, hints = mas.Game.new("mas", 3, seed=4), {}
    bot = mas.make_bot("beginner")
    while game.turn is not None:
        view, step = game.view(game.turn), len(game.moves)
        move = bot.choose(view)
        if len(view.legal_moves) > 1 and step % 6 == 0:
            hints[step] = finish(look(view))
            move = mas.Move(hints[step].best)
        game.play(move)
    decisions = [one for one in finish(replay(game)).decisions if one.step in hints]
    assert len(decisions) == len(hints) > 6
    for decision in decisions:
        assert finish(look(decision.view)) == hints[decision.step]
        assert not finish(mistake_in(decision.view, decision.step, decision.played))


def test_only_a_certainty_reads_as_one():
    assert [verdicts.percent(risk) for risk in (0.001, 0.5, 0.999)] == ["1%", "50%", "99%"]
    assert verdicts.percent(1, certain=True) == "100%"


def test_the_command_prints_the_analysis():
    record = from_position("AS 2C", "3C 4D", moves=["2C", "3C", "4D"]).to_record()
    skills_by_seat = finish(skills_of(mas.Game.from_record(record), [1]))
    done = CliRunner().invoke(main, ["review", "-"], json.dumps(record), env={"LANGUAGE": "en"})
    assert [" ".join(line.split()) for line in done.output.splitlines()[2:]] == [
        "1. 8% 92% Player 1: 2C ?",
        "2. 92% 8% Player 2: 3C",
        "3. 100% 0% Player 2: 4D",
        "100% 0%",
        "",
        "Player 1: Skill 0",
        f"Player 2: Skill {skills_by_seat[1].score}",
        "",
        "The moves that cost most",
        "1. Player 1: 2♣",
        "Threw away a forced win (proved)",
        "Better: A♠. Player 2 can’t beat it, and must pick up."
        " 2♣ would let Player 2 get rid of 3♣.",
    ]


def test_the_command_refuses_a_bad_record():
    done = CliRunner().invoke(main, ["review", "-"], "{", env={"LANGUAGE": "en"})
    assert done.exit_code == 1
    assert "not a Mas file" in done.output


def test_the_calibration_check_tells_true_risks_from_false_ones():
    dice = random.Random(1)
    sample = [(risk := dice.random(), dice.random() < risk) for _ in range(3000)]
    assert all(band.holds for band in calibrate.bands(sample))
    assert not all(band.holds for band in calibrate.bands((r**3, lost) for r, lost in sample))
    assert not calibrate.bands([(0.1, False)])[-1].holds


def test_the_calibration_check_counts_one_loser_for_each_move():
    game = calibrate.played_game("beginner", 1)
    assert sum(lost for _risk, lost in calibrate.forecasts(game, "beginner")) == len(game.moves)


def test_of_cards_that_are_alike_the_lowest_is_advised():
    game = from_position("8S 9S JS 3C", "QS 2C 4C", "7S 5C 2H", variant="skitgubbe")
    opinion = finish(look(game.view(0)))
    risks = [opinion.risks[game.check(card)] for card in ("8S", "9S", "JS")]
    assert risks[0] == min(risks)
    assert str(mas.Move(opinion.best)) in ("8S", "3C")


def test_of_moves_that_all_win_the_plainest_is_advised():
    game = from_position("4S 2C", "8S AS 2H AH", moves=["4S"], variant="mjolnarmatte")
    assert finish(look(game.view(1))).best == game.check("8S")


def test_a_proved_win_is_as_sure_as_the_player_who_has_it():
    game, risks = from_position("AS 2C", "3C 4D"), []
    for level in ("master", "skilled", None, "beginner"):
        analysis = Analysis(game, levels=[level, "beginner"])
        finish(analysis.find_risks())
        risks.append(analysis.risks[0][0])
        assert analysis.is_certain(0) == (level == "master")
    assert 0 == risks[0] < risks[1] < risks[2] < risks[3] < 0.2
