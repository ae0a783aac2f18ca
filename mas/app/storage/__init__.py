"""What lies beneath and around the `Library`: the store, and backups. See docs/saves.md."""
