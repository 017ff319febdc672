"""Looks into rules: lint, diff, solve, odds, show and test. `new/` and `writing/` write them."""
