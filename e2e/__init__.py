"""Tests and benchmarks of the built site, in real browsers."""
