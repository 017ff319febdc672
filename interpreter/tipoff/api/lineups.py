"""Orders given before a game."""

from tipoff.loader.lineups import LineupOrder, read_wishes

__all__ = ["LineupOrder", "read_wishes"]
