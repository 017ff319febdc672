"""Typing a team in card by card, into its ordinary file."""
