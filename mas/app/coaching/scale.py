"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (0.08, 0.968),
    (False, 3): (0.019, 0.975),
    (False, 4): (0.018, 1.173),
    (True, 2): (0.126, 0.74),
    (True, 3): (0.1, 0.948),
    (True, 4): (0.064, 0.959),
}
RUNG_SCORES = (25.0, 37.9, 47.7, 54.0, 66.9, 72.4, 79.3, 81.4, 83.4, 89.8)  # each rung's mean
SPREAD = 13.0  # the standard deviation of one player's scores
