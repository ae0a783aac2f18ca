"""One table on several phones. See docs/phones.md."""
