"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (-0.031, 0.835),
    (False, 3): (-0.013, 0.778),
    (False, 4): (0.014, 1.138),
    (True, 2): (0.057, 0.569),
    (True, 3): (0.006, 0.746),
    (True, 4): (0.044, 0.769),
}
RUNG_SCORES = (25.2, 39.7, 47.8, 56.8, 58.8, 80.1, 82.1, 86.2, 88.2, 90.2)  # each rung's mean
SPREAD = 13.8  # the standard deviation of one player's scores
