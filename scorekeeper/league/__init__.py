"""Standings, seating and ratings: pure functions of results."""
