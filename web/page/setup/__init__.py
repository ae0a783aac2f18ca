"""The start screen, and what is chosen there."""
