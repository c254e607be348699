"""A league's pages: nights, seasons, players and their statistics."""
