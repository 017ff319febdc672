"""Plays many games: of one matchup, of a schedule or of a league."""
