"""A game's screen round its table, its dialogs and its result."""
