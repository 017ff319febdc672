"""Leagues: starting one, playing it out, and browsing it."""
