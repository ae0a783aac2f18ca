import json
from pathlib import Path

import pytest

from tests.conformance.checks import check_game, check_position

FOLDER = Path(__file__).parents[1] / "conformance"


def cases(name):
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]


@pytest.mark.parametrize("case", cases("games.jsonl"))
def test_whole_game(case):
    check_game(case)


@pytest.mark.parametrize("case", cases("positions.jsonl"), ids=lambda case: case["name"])
def test_position(case):
    check_position(case)
