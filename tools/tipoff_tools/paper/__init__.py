"""Cards, charts, decks and a scoresheet, laid out for paper from what a rule set declares."""
