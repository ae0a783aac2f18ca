"""The rules, the networks' inputs and self-play, in the subset of Python that Numba compiles.

The engine's objects can't be compiled, so the rules and inputs here are second implementations.
`tests/tools/training` checks them against the first, move by move.
"""
