"""Teaching the game: lessons, first-game tips and the rule book. See docs/learning.md."""
