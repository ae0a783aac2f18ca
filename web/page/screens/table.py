"""The table, opened with a game's id, with a `Match`, or with nothing for a new deal."""

from page.table.screen import Table

SCREEN = Table
