"""A game with people in it: it says what it needs, takes it, and tells what followed."""
