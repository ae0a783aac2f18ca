"""Joining phones, and the screens of a table that is on several."""
