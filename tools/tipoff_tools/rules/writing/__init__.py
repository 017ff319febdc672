"""Writes house rules from what a person picks out of lists, which are drawn from the rules themselves."""
