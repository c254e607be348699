"""A league: its seasons, nights and players, and what their results add up to."""
