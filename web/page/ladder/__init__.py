"""The village ladder on the page."""
