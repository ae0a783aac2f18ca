import re
from itertools import combinations, product
from math import dist
from pathlib import Path

import pytest

TOKENS = (Path(__file__).parents[4] / "web/css/00-tokens.css").read_text("utf-8")
SUITS = [f"suit-{suit}" for suit in "cdhs"]
TEXT_PAIRS = [
    *product(["ink", "ink-soft", "accent-ink", "good", "bad"], ["paper", "surface", "surface-2"]),
    *product(["on-cloth", "on-cloth-soft", "gold"], ["cloth", "cloth-deep"]),
    *product(SUITS, ["card-paper"]),
    *product([f"dim-{suit}" for suit in "cdhs"], ["dim-paper"]),
    *product(["on-seat"], [f"seat-{seat}" for seat in range(6)]),
    ("on-accent", "accent"),
    ("on-gold", "gold"),
]


def declared(selector):
    block = TOKENS.split(f":root{selector} {{")[1].split("}")[0]
    return dict(re.findall(r"--([\w-]+): (.+);", block))


def linear(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def weighted(weights, colour):
    return sum(weight * channel for weight, channel in zip(weights, linear(colour), strict=True))


def contrast(*colours):
    dark, light = sorted(weighted((0.2126, 0.7152, 0.0722), colour) for colour in colours)
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("variant", ["", '[data-theme="dark"]', '[data-deck="four"]'])
def test_all_text_has_enough_contrast(variant):
    tokens = declared("") | declared(variant)
    faint = [pair for pair in TEXT_PAIRS if contrast(*map(tokens.get, pair)) < 4.5]
    assert faint == []


def test_a_dark_system_gets_the_dark_theme():
    assert declared('[data-theme="auto"]') == declared('[data-theme="dark"]')


@pytest.mark.parametrize("red_share", [0.11, 0.29], ids=["protanopia", "deuteranopia"])
def test_four_suits_differ_for_eyes_that_merge_red_and_green(red_share):
    tokens = declared("") | declared('[data-deck="four"]')
    yellow_and_blue = [(red_share, 1 - red_share, 0), (0, 0, 1)]
    seen = [[weighted(w, tokens[suit]) ** (1 / 2.2) for w in yellow_and_blue] for suit in SUITS]
    assert min(dist(*pair) for pair in combinations(seen, 2)) > 0.15
