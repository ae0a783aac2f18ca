"""A game being played: the controller, its agents, and the frames that a table draws."""
