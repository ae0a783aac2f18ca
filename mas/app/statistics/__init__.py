"""Figures and history from the stored results. See docs/statistics.md."""
