"""The village ladder: a short match against each of the ten bots in turn."""
