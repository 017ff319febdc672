"""Exact odds of a play or a formula, found by following every way that the dice can fall."""
