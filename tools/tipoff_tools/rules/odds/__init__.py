"""tipoff odds: exact chances, by going through every way that the dice can fall."""
