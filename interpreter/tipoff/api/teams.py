"""Finds the team that a name stands for."""

from tipoff.cards.team_names import Franchise, find_team, franchises, matching_teams, sure_matches

__all__ = ["Franchise", "find_team", "franchises", "matching_teams", "sure_matches"]
