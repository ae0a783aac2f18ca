"""The Swedish card game Mas."""
