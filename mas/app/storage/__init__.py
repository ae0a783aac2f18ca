"""Everything that is stored. Only this package knows the tables. See docs/storage.md."""
