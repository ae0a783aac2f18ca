"""Hints, the memory aid and the review of a game. See docs/coaching.md."""
