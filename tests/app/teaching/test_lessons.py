"""The lessons run on the engine, and their words are true of their positions."""

import re

import pytest

from mas.app.coaching.memory import Memory
from mas.app.language.words import NAMED_CARDS, with_cards
from mas.app.play.frames import Task
from mas.app.play.staging import scene_of
from mas.app.play.turn import Turn
from mas.app.seats import cast
from mas.app.teaching.lessons import COURSES, FIRST_COURSE
from mas.app.teaching.script import Script
from mas.app.teaching.strategy import STRATEGY
from mas.bots.simple import simple_move
from mas.engine import events as ev
from mas.engine.cards import each, rank_of
from mas.engine.moves import CHANCE, PICKUP, Move
from mas.engine.transition import SKITEN_CARDS
from mas.tools.coaching import advice

YOU, PELLE, LISA = range(3)
SPADES = 3
cards = Move.parse
PUPIL = 0
LESSONS = [lesson for course in COURSES for lesson in course.lessons]
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def steps_of(lesson, match):
    """Plays the script, and yields the pupil's turn before each of their moves."""
    for item in lesson.rest(match):
        if isinstance(item, Task):
            assert match.due == PUPIL
            yield Turn(scene_of(match, PUPIL), Script(None, lesson).ask(match))
        match.play(Move(getattr(item, "move", item)))


def views(name):
    """What the pupil sees at each step of a lesson, and then beside its closing words."""
    lesson = next(lesson for lesson in LESSONS if lesson.name == name)
    match = lesson.match()
    return [*(match.game.view(PUPIL) for _turn in steps_of(lesson, match)), match.game.view(PUPIL)]


def since(earlier, later, kind):
    return [event for event in later.history[len(earlier.history) :] if isinstance(event, kind)]


def higher_than(view, card):
    return [held for held in view.hand if held.rank > rank_of(cards(card))]


@each_lesson
def test_the_pupil_makes_each_steps_move_and_no_other(lesson):
    match = lesson.match()
    taught = []
    for turn in steps_of(lesson, match):
        taught.append(step := lesson.steps[turn.task.number])
        tried = {*turn.options, *each(turn.scene.hand), CHANCE, PICKUP}
        assert [move for move in tried if not turn.why_not(move)] == [cards(step.move)]
    assert tuple(taught) == lesson.steps
    names = [player.name for player in cast(match.seats)]
    assert names == ["You", "Pelle", "Lisa", "Olle"][: match.game.players]


@each_lesson
def test_only_cards_that_the_pupil_has_seen_are_named(lesson):
    texts = [step.idea + step.task + step.nudge for step in lesson.steps] + [lesson.closing]
    for text, view in zip(texts, views(lesson.name), strict=True):
        for named in re.findall(NAMED_CARDS, text):
            assert not cards(named) & Memory.of(view).unseen, named
        assert "{" not in with_cards(text)


def test_a_wrong_card_gets_the_rule_and_an_allowed_one_a_nudge():
    turn = next(steps_of(LESSONS[3], LESSONS[3].match()))
    assert turn.why_not(cards("4C")) == "Too low to beat 6♣"
    assert turn.why_not(cards("3S")) == "Allowed, but try 10♣ this time"


def test_take_a_trick():
    first, lead, end = views("tricks")
    assert max((card for _seat, card in first.table), key=rank_of) == cards("JC")
    assert higher_than(first, "JC") == [cards("KS")]
    assert (lead.piles[YOU], lead.table, len(lead.hand)) == (cards("9D JC KS"), (), 3)
    assert since(lead, end, ev.Played)[0] == ev.Played(YOU, cards("AH"), "chanced")
    assert [took.seat for took in since(first, end, ev.Took)] == [YOU, YOU]
    assert end.hand == lead.hand


def test_match_and_tie():
    match, tie, pair, add, end = views("matching")
    assert match.table == ((PELLE, cards("8C")), (LISA, cards("AD")))
    assert match.legal_moves == (cards("8H"),)
    assert since(match, tie, ev.Tied) == [ev.Tied((PELLE, YOU))]
    assert tie.table[-1] == (PELLE, cards("TS"))
    assert higher_than(tie, "TS") == [cards("QD")]
    assert pair.piles[YOU] == cards("8C AD 8H TS QD")
    assert add.addable == cards("3H")
    assert end.piles[LISA] & cards("3D 3H 3S") == cards("3D 3H 3S")


def test_trump_and_skiten():
    last_card, short, end = views("skiten")
    assert (last_card.stock_size, last_card.keeper, short.keeper) == (1, None, YOU)
    assert sum(short.hand) == cards("AC AH")
    assert short.piles[PELLE].bit_count() + short.hand_sizes[PELLE] < 5
    (skiten,) = since(short, end, ev.Skiten)
    assert skiten.received[PELLE] == sum(skiten.given)
    assert skiten.given[YOU] and skiten.given[LISA]
    assert (end.trump_card, end.trump, end.turn) == (cards("QS"), SPADES, YOU)
    assert short.piles[YOU] & ~SKITEN_CARDS & ~sum(end.hand) == 0


def test_beat_or_pick_up():
    beat, trump, cleared, stuck, end = views("beating")
    assert beat.table == ((LISA, cards("6C")),)
    assert (trump.trump, trump.table[-1][1]) == (SPADES, cards("JD"))
    assert set(trump.legal_moves) == {cards("3S"), PICKUP}
    assert since(trump, cleared, ev.Cleared) == [ev.Cleared(YOU, cards("9D JD 3S"), False)]
    assert (cleared.players, cleared.table) == (3, ())
    assert stuck.legal_moves == (PICKUP,)
    assert since(stuck, end, ev.PickedUp) == [ev.PickedUp(YOU, stuck.table[-1][1])]
    assert (end.table, end.turn) == ((), PELLE)


def test_runs_and_going_out():
    run, last, end = views("runs")
    assert since(run, last, ev.Played)[-1] == ev.Played(PELLE, cards("8H"))
    assert since(run, last, ev.PickedUp) == [ev.PickedUp(LISA, cards("5H 6H 7H 8H"))]
    assert sum(last.hand) == cards("JC QC")
    assert (end.hand, end.loser) == ((), LISA)


def test_mjolnarmatte_duels():
    duel, end = views("duels")
    assert (duel.rules.variant, duel.rules.skiten) == ("mjolnarmatte", False)
    assert (duel.table, duel.waiting) == (((LISA, cards("8C")),), ())
    assert cards("8H") in duel.hand and set(duel.hand) < set(duel.legal_moves)
    assert higher_than(duel, "8C") == [cards("QD")]
    assert (end.piles[YOU], end.turn, end.waiting) == (cards("8C QD"), YOU, (PELLE,))


def test_mjolnarmatte_has_no_runs_and_no_needless_trumping():
    beat, _end = views("no_runs")
    assert (beat.rules.variant, beat.trump) == ("mjolnarmatte", SPADES)
    assert (beat.table[-1][1], sum(beat.hand)) == (cards("6D"), cards("9D TD 2S"))
    assert set(beat.legal_moves) == {*each(cards("9D TD")), PICKUP}


def test_the_first_course_is_about_mas_alone():
    for lesson in FIRST_COURSE.lessons:
        assert lesson.record["variant"] == "mas"
        assert "Mjölnarmatte" not in lesson.closing


@pytest.mark.parametrize(("lesson", "rule"), list(zip(STRATEGY, advice.RULES, strict=True)))
def test_a_strategy_lesson_teaches_the_advice_that_was_measured(lesson, rule):
    differs = False
    for step, view in zip(lesson.steps, views(lesson.name), strict=False):
        plain = simple_move(view.legal_moves, view.trump)
        assert (rule(view, plain) or plain) == cards(step.move)
        differs |= plain != cards(step.move)
    assert differs


def test_without_advice_the_measure_shows_no_gain_and_no_doubt():
    assert advice.loss_rate(lambda _view, _plain: None, 2, 5) == (0.5, 0)


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rule", advice.RULES)
def test_each_rule_measurably_helps(rule, seats):
    rate, margin = advice.loss_rate(rule, seats, 12_000 if rule is advice.picks_up else 3000)
    assert rate + margin < 1 / seats


def test_what_to_collect():
    low, high, end = views("what_to_collect")
    assert all(rank_of(card) <= rank_of(cards("6C")) for _seat, card in low.table)
    assert (low.waiting, higher_than(low, "6C")) == ((), [cards("KC"), cards("KH"), cards("7S")])
    assert (high.piles[YOU], end.piles[YOU]) == (0, cards("JC QS TD KH KC"))


def test_picking_up_on_purpose():
    fits, clears, run, end = views("picking_up_on_purpose")
    assert set(fits.legal_moves) == set(clears.legal_moves) == {cards("3S"), PICKUP}
    assert (len(clears.table), run.table, end.hand) == (3, (), ())


def test_how_to_end():
    block, two, _last, end = views("how_to_end")
    assert Memory.of(block).hands[PELLE] == cards("9D")
    assert (sum(two.hand), end.loser) == (cards("4D QD"), PELLE)
