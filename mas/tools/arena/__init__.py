"""Matches between bots. See docs/arena.md."""
