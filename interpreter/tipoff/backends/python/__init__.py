"""Checked rules in, Python functions out."""
