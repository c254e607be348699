"""A module for each game, and the registry."""
