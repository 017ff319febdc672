"""Orders given before a game: who starts, who plays how long, and who sits out."""

from tipoff.loader.lineups import LineupOrder, Wish, orders_from, read_wishes, try_orders, typed_wishes

__all__ = ["LineupOrder", "Wish", "orders_from", "read_wishes", "try_orders", "typed_wishes"]
