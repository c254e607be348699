"""The rules of each game, and the replay that turns a game's entries into its sheet."""
