"""Scorekeeper keeps score for Rummy played with real cards."""
