"""Looks into rules: lint, diff, odds, show, test and new."""
