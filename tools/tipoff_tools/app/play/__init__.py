"""The home screen, choosing a game, and the table."""
