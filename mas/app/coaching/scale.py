"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (0.05, 0.75),
    (False, 3): (0.05, 0.75),
    (False, 4): (0.05, 0.75),
    (True, 2): (0.05, 0.75),
    (True, 3): (0.05, 0.75),
    (True, 4): (0.05, 0.75),
}
RUNG_SCORES = (25, 32, 39, 46, 53, 60, 67, 74, 81, 88)  # each rung's mean
SPREAD = 14  # the standard deviation of one player's scores
