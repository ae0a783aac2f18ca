"""The rule book tells of exactly the rules in force."""

import pytest

from mas.app.teaching import rulebook
from mas.engine.rules import OPTIONS, PRESETS, Rules


def topics(variant, **options):
    rules = Rules.of(variant, options)
    return {topic.title: topic for topic in rulebook.collecting(rules) + rulebook.shedding(rules)}


def text(variant, **options):
    return " ".join(line for t in topics(variant, **options).values() for line in t.paragraphs)


@pytest.mark.parametrize("variant", PRESETS)
@pytest.mark.parametrize("name", OPTIONS)
def test_every_choice_reads_differently_and_has_a_topic_to_mark(variant, name):
    texts = {text(variant, **{name: value}) for value in OPTIONS[name]}
    # With two cards in a round, every way of counting a tie comes to the same.
    moot = name == "replay" and PRESETS[variant].collect == "duel"
    assert len(texts) == (1 if moot else len(OPTIONS[name]))
    for value in OPTIONS[name]:
        assert any(name in topic.options for topic in topics(variant, **{name: value}).values())


def test_rules_that_are_off_are_not_taught():
    for words in ("have to play", "equal rank", "gets skiten", "unbroken run", "whole suit"):
        assert words in text("mas")
        assert words not in text("mjolnarmatte")
    assert "reserve" not in text("mas")
    assert "12 cards" in text("mas", reserve=12)


@pytest.mark.parametrize(
    ("title", "options", "caption"),
    [
        ("Tricks", {}, "K♠ takes the trick."),
        ("Ties", {}, "Those who played 5♣ 9♦ 5♥ 9♠ play again."),
        ("Ties", {"replay": "highest_match"}, "Those who played 9♦ 9♠ play again."),
        ("Ties", {"replay": "top"}, "K♠ takes the trick."),
        ("Ties", {"replay": "top", "collect": "duel"}, "Those who played 9♦ 9♠ play again."),
        ("Skiten", {}, "You would hand over 2♣ 5♣ 3♠."),
        ("Beating", {}, "With spades as trump, you may play 9♦ 2♠."),
        ("Beating", {"trumping": "cannot_beat"}, "With spades as trump, you may play 9♦."),
        ("Picking up", {}, "You would pick up 6–8♠."),
        ("Picking up", {"runs": False}, "You would pick up 7♠."),
        ("Picking up", {"pickup": "bottom"}, "You would pick up 4♠."),
    ],
)
def test_examples_follow_the_house_rules(title, options, caption):
    example = topics("mas", **options)[title].example
    assert example.caption == caption
    assert example.marked & (sum(example.table) | example.hand) == example.marked
