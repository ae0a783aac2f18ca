"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (0.016, 0.853),
    (False, 3): (-0.013, 0.827),
    (False, 4): (0.016, 0.959),
    (True, 2): (0.099, 0.61),
    (True, 3): (0.088, 0.815),
    (True, 4): (0.086, 0.935),
}
RUNG_SCORES = (25.3, 40.0, 49.2, 56.2, 65.8, 69.8, 73.8, 77.8, 81.8, 89.7)  # each rung's mean
SPREAD = 11.2  # the standard deviation of one player's scores
