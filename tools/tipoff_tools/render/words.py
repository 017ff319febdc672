"""Counts and lists, as a message words them."""

from collections.abc import Iterable

MOST_NAMED = 8


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def some(things: Iterable[object], most: int = MOST_NAMED) -> str:
    """The first few, each once, and how many more there are."""
    distinct = list(dict.fromkeys(map(str, things)))
    return ", ".join(distinct[:most]) + f" and {len(distinct) - most:,} more" * (len(distinct) > most)
