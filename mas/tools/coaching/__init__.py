"""Scripts behind the coaching: making puzzles, and checking risk figures."""
