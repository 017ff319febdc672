"""Rules and cards as plain texts, which a saved game or a league carries so that no later edit changes it."""
