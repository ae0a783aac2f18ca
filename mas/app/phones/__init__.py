"""One table on several phones. See docs/protocol.md."""
