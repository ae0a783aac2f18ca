"""Command-line tools. Nothing here is sent to the browser."""
