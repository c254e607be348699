"""One game: loading it, and every way to change it."""
