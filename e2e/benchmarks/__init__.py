"""Measures the built site beside an empty PyScript page. docs/performance.md has the method."""
