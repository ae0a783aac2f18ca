"""segno without its image writers. The page draws what `segno.encoder` gives it."""
