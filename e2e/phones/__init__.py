"""Several browsers at one table, on a network of their own."""
