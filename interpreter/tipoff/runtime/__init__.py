"""A game in progress: dice, decks, the tape, the two sides and what is announced."""
