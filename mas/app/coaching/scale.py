"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (0.065, 1.023),
    (False, 3): (0.05, 0.934),
    (False, 4): (0.019, 1.283),
    (True, 2): (0.154, 0.712),
    (True, 3): (0.034, 0.911),
    (True, 4): (0.032, 1.069),
}
RUNG_SCORES = (24.8, 44.3, 46.3, 54.4, 63.6, 73.0, 81.9, 83.9, 85.9, 89.6)  # each rung's mean
SPREAD = 11.0  # the standard deviation of one player's scores
