"""Translation, and the names of cards, games and errors."""
