"""Backups, imports, and what there is to say about storage."""
