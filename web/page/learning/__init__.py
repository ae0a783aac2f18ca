"""Lessons, the rules and puzzles."""
