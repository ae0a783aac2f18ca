"""Deals and games as links. See docs/sharing.md."""
