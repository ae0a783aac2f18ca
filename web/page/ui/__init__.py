"""Markup, and the widgets and cards that screens are made of."""
