"""The table. It draws frames and sends commands, and never sees the game."""
