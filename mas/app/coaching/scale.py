"""What a skill score means. `python -m mas.tools.coaching.skill --write` writes this file."""

# By whether there are runs, and by seats: the errors that score 100 and 0.
ERRORS = {
    (False, 2): (0.08, 0.996),
    (False, 3): (0.003, 1.01),
    (False, 4): (-0.011, 1.202),
    (True, 2): (0.142, 0.725),
    (True, 3): (0.13, 0.866),
    (True, 4): (0.051, 1.008),
}
RUNG_SCORES = (25.0, 39.6, 51.1, 57.0, 69.6, 73.2, 78.0, 81.5, 87.2, 89.5)  # each rung's mean
SPREAD = 13.0  # the standard deviation of one player's scores
