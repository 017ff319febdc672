"""A game at the table: a person coaches or rolls the dice, and Tipoff keeps the book."""
