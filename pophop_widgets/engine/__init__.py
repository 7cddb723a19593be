"""What a game is, with its dice, records and referee. It names no game."""
