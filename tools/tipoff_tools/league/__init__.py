"""A season replay or a draft league, kept in one file."""
