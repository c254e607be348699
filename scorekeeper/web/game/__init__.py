"""A game's pages, from starting it to its history."""
