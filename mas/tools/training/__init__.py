"""Teaching the bots' networks by self-play. Needs NumPy and Numba."""
