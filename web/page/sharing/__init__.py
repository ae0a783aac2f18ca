"""Links and today's deal."""
