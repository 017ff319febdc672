"""A game in progress: dice, decks, the two sides and what is announced."""
