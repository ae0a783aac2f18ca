"""A game record as text in the terminal: `mas replay` and `mas review`."""
