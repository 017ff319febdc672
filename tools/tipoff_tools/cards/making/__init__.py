"""Makes card sets from real statistics, by the recipes in a rule set."""
