"""Finds the team that a name stands for."""

from tipoff.cards.team_names import Franchise, find_team, franchises, matching_teams, no_one_team, sure_matches

__all__ = ["Franchise", "find_team", "franchises", "matching_teams", "no_one_team", "sure_matches"]
