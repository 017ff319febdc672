"""Orders given before a game."""

from tipoff.loader.lineups import LineupOrder

__all__ = ["LineupOrder"]
