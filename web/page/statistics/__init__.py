"""Statistics and history."""
