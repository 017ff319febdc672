"""Warns of rules that are well formed, and yet can hardly be what their writer meant."""
