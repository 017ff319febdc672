"""A season replayed: its schedule, its sums, and the tables and pages made of them."""
