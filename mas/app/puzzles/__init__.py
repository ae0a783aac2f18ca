"""Endings for two with open hands, in which the obvious move loses. See docs/coaching.md."""
