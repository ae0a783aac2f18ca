"""The rules of Mas, with no knowledge of bots or screens."""
