"""Card sets and team files, read by the layouts that a rule set declares."""
