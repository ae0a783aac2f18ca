"""Computer players. They see a seat's view, never the game."""
