"""The whole app without a DOM: matches, saves, coaching and texts."""
