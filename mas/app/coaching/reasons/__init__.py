"""Why one move beats another. A search has no reasons, so these are facts that set them apart."""
