import pytest

from mas.app.touches import Press, Touches

HERE, NEXT_TO_IT, ELSEWHERE = (100, 100), (124, 100), (300, 500)


def showing(*controls):
    touches = Touches()
    touches.shown(controls, -10, expected=False)
    return touches


def tap(touches, control, time, spot=HERE, label=None):
    same_spot = spot == touches.last.spot
    touches.press(Press(control, label or control, spot, time), covers_last_spot=lambda: same_spot)
    touches.lift(time + 0.1)
    return touches.counts_for(control)


def test_what_appears_or_comes_back_under_a_finger_is_not_pressed():
    touches = showing("pickup")
    tap(touches, None, 0)
    touches.shown(["reveal"], 0.05, expected=False)
    assert not touches.counts_for("reveal")

    assert tap(touches, "reveal", 5)
    touches.shown([], 5.01, expected=False)
    touches.shown(["reveal"], 5.05, expected=False)
    assert not touches.counts_for("reveal")


@pytest.mark.parametrize(("age", "counts"), [(-0.05, False), (0.1, False), (0.3, True)])
def test_a_control_must_have_been_there_long_enough_to_be_seen(age, counts):
    touches = showing()
    touches.shown(["card"], 0, expected=False)
    assert tap(touches, "card", age) == counts


@pytest.mark.parametrize("expected", [False, True])
@pytest.mark.parametrize("spot", [HERE, NEXT_TO_IT])
@pytest.mark.parametrize("gap", [0.05, 0.4, 0.8])
def test_a_second_tap_does_not_press_what_the_first_brought(gap, spot, expected):
    touches = showing("done")
    assert tap(touches, "done", 0)
    touches.shown(["reveal"], 0.1, expected=expected)
    assert not tap(touches, "reveal", 0.1 + gap, spot)
    assert tap(touches, "reveal", 2, spot)


def test_someone_who_insists_is_heard():
    touches = showing("done")
    tap(touches, "done", 0)
    touches.shown(["reveal"], 0.1, expected=False)
    assert [tap(touches, "reveal", time) for time in (0.5, 0.8)] == [False, True]


def test_a_second_tap_does_not_press_what_slid_under_the_finger():
    touches = showing("remove 1", "remove 2")
    assert tap(touches, "remove 2", 0)
    assert not tap(touches, "remove 1", 0.3)


def test_quick_play_stays_quick():
    touches = showing("3C", "4C")
    assert tap(touches, "3C", 0)
    touches.shown(["3C", "4C", "play"], 0.1, expected=True)
    assert tap(touches, "4C", 0.12, NEXT_TO_IT)
    assert tap(touches, "play", 0.24, ELSEWHERE)


def test_a_button_that_stays_can_be_drummed_on():
    touches = showing("step 0")
    for step in range(5):
        assert tap(touches, f"step {step}", step * 0.15, label="Next move")
        touches.shown([f"step {step + 1}"], step * 0.15 + 0.1, expected=True)
