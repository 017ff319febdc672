"""Checks files together, saved or not, and answers questions about what is in them."""
