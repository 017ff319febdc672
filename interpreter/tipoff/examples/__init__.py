"""Scripted examples: the tests that a rule set carries with it."""
