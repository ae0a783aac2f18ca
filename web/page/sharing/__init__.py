"""What the screens for links and today's deal share."""
