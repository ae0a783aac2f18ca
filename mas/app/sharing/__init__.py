"""Today's deal, and deals and games as links. See docs/links.md."""
